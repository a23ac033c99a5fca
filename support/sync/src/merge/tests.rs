//! Three machines play at random, and each merge is held to a model that knows no files or names.

mod model;
mod player;

use oorandom::Rand32;

use super::*;
use model::{Claim, Model};
use player::{claims_in, text};

const GAMES: u64 = 150;
const TURNS: usize = 80;

struct Machine {
    side: Side,
    base: Side,
    /// Each comment that it has written since its last sync, and not lost.
    comments: Vec<String>,
}

struct Game {
    seed: u64,
    random: Rand32,
    machines: [Machine; 3],
    repository: Side,
    model: Model,
    /// Those that were synced.
    comments: Vec<String>,
    stops: usize,
}

fn merged(here: &Side, there: &Side, base: &Side, keep: Option<Keep>) -> Merged {
    let day = &Day { year: "2021".into(), number: 1 };
    let kind = &|text: &str| if text.trim().is_empty() { Kind::Blank } else { Kind::Own };
    merge(Sides { here, there, base }, &Context { day, kind, choice: &|_| Ok(keep) }).unwrap()
}

impl Game {
    fn new(seed: u64) -> Self {
        let machine =
            |_| Machine { side: Side::default(), base: Side::default(), comments: vec![] };
        let (random, machines) = (Rand32::new(seed), [(); 3].map(machine));
        let (repository, model) = (Side::default(), Model::default());
        Self { seed, random, machines, repository, model, comments: vec![], stops: 0 }
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.rand_range(0..end as u32) as usize
    }

    /// Few texts, parts and numbers, so that the machines often meet.
    fn turn(&mut self, turn: usize) {
        let (who, action, pick) = (self.below(3), self.below(20), self.below(99));
        let (own, part, number) = (self.below(3), 1 + self.below(2) as u8, self.below(4));
        let (Machine { side, base, comments }, model) = (&mut self.machines[who], &mut self.model);
        let held = Vec::from_iter(claims_in(side));
        let some = held.get(pick % held.len().max(1)).copied();
        let new = Claim { text: own, part, number, is_refusal: action >= 4 };
        match (action, some) {
            (0..6, _) if held.iter().all(|old| old.slot() != new.slot() && !old.rules_out(new)) => {
                player::learn(side, new, ["day1.txt", "my.txt"][pick % 2]);
                model.begin(who, new);
            }
            (6, Some(old)) if !old.is_refusal => {
                player::correct(side, Claim { number: 10 + turn, ..old });
            }
            (7 | 8, Some(old)) => {
                player::forget(side, old);
                model.forget(who, old);
            }
            (9, Some(old)) => {
                for old in held.into_iter().filter(|claim| claim.text == old.text) {
                    player::forget(side, old);
                    model.forget(who, old);
                }
            }
            (10, _) => {
                side.working =
                    [Some(text(own, pick)), Some(b"\n"[..].into()), None][pick % 3].clone()
            }
            (11, Some(old)) => player::delete_line(side, old),
            (12, _) if pick % 2 == 0 => {
                side.personal.remove(ANSWERS);
                comments.clear();
            }
            (12, _) if pick % 4 == 1 => {
                *side = Side::default();
                comments.clear();
                model.lose_journal(who);
            }
            (13, _) => {
                comments.push(format!("# turn {turn}"));
                player::comment(side, &comments[comments.len() - 1]);
            }
            (14, Some(old)) if player::file_of(base, old) == player::file_of(side, old) => {
                let name = player::file_of(side, old).unwrap();
                let held = claims_in(side);
                side.personal.remove(&name);
                self.sync(who, &held, false);
            }
            (15.., _) => {
                let held = claims_in(side);
                self.sync(who, &held, pick < 15);
            }
            _ => {}
        }
    }

    /// If it is `cut_short`, the repository gets the result and the machine does not.
    fn sync(&mut self, who: usize, held: &model::Claims, cut_short: bool) {
        let (seed, keep) = (self.seed, [Keep::Here, Keep::There][self.below(2)]);
        let Machine { side, base, comments } = &mut self.machines[who];
        let expected = self.model.expected(who, held);
        let texts = [&*side, &self.repository, base].map(player::working_text);
        let working = model::working_input(texts);

        let stops = merged(side, &self.repository, base, None).contradictions;
        let stops_at = |about: &str| stops.iter().any(|stop| stop.about.starts_with(about));
        assert_eq!(stops_at("the answers"), !expected.clashes.is_empty(), "{seed}: {stops:?}");
        assert_eq!(stops_at("the working input"), working.is_err(), "{seed}: {stops:?}");
        self.stops += usize::from(!stops.is_empty());

        let result = merged(side, &self.repository, base, Some(keep));
        let kept = claims_in(&result.there);
        assert!(expected.allows(&kept, keep), "{seed}: {expected:?} but {kept:?}");
        let working = working.unwrap_or(texts[usize::from(keep == Keep::There)]);
        assert_eq!([&result.here, &result.there].map(player::working_text), [working; 2], "{seed}");
        assert!(result.here.personal == result.there.personal, "{seed}");
        self.comments.append(comments);
        let all = player::answers_of(&result.there).comments();
        assert!(self.comments.iter().all(|it| all.iter().any(|own| own.text == *it)), "{seed}");

        self.model.note_sync(who, held, &kept, cut_short);
        self.repository = result.there;
        (*side, *base) = match cut_short {
            true => (Side { marks: Vec::new(), ..side.clone() }, result.interim),
            false => (result.here, self.repository.clone()),
        };
    }
}

#[test]
fn three_machines_lose_nothing_and_end_alike() {
    let mut stops = 0;
    for seed in 0..GAMES {
        let mut game = Game::new(seed);
        (0..TURNS).for_each(|turn| game.turn(turn));
        for who in [0, 1, 2].repeat(3) {
            game.sync(who, &claims_in(&game.machines[who].side), false);
        }
        for Machine { side, .. } in &game.machines {
            assert!(side.personal == game.repository.personal, "{seed}");
            assert_eq!(player::working_text(side), player::working_text(&game.repository));
        }
        stops += game.stops;
    }
    assert!(stops > GAMES as usize / 2, "the games are too sparse: {stops} stops");
}
