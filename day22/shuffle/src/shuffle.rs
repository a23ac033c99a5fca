//! The model: a shuffle of a deck of any size.

use common::{Affine, Modulus};

use crate::Technique::{self, Cut, DealIntoNewStack, DealWithIncrement};
use crate::parser::for_each_step;
use crate::{BOTH_DECKS, Error, LARGE_DECK, SMALL_DECK, Step, compose};

/// A shuffle of a deck of 1 to 2⁶⁴ − 1 cards. Before it, card n is at position n; the top is 0.
///
/// ```
/// use shuffle::Shuffle;
///
/// let shuffle = Shuffle::parse("cut 6\ndeal with increment 7\ndeal into new stack", 10)?;
/// assert!(shuffle.cards().eq([3, 0, 7, 4, 1, 8, 5, 2, 9, 6]));
/// assert_eq!(shuffle.position_of(7)?, 2);
/// assert_eq!(shuffle.card_at(2)?, 7);
/// assert_eq!(shuffle.repeat(2).card_at(0)?, 4);
/// # Ok::<(), shuffle::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Shuffle {
    deck: Modulus,
    /// Reduced, and with a multiplier that is coprime with the deck.
    map: Affine,
}

impl Shuffle {
    /// One pass of the techniques in `text` on a deck of `deck` cards.
    ///
    /// It fails if [`steps`](crate::steps) would, if the deck is 0, or if an increment shares a
    /// factor with the deck.
    pub fn parse(text: &str, deck: u64) -> Result<Self, Error> {
        let deck = Modulus::new(deck).ok_or(Error::NoCards)?;
        Self::checked(compose::text(text, &deck)?, deck, text)
    }

    /// One pass of `text` on part 1's deck and one on part 2's, from a single reading.
    ///
    /// It fails if [`steps`](crate::steps) would. An increment that shares a factor with one deck
    /// fails only that deck's shuffle.
    ///
    /// ```
    /// # use shuffle::Shuffle;
    /// let [small, large] = Shuffle::parse_on_both_decks("deal with increment 10007")?;
    /// assert!(small.is_err());
    /// assert_eq!(large?.position_of(2)?, 20_014);
    /// # Ok::<(), shuffle::Error>(())
    /// ```
    #[inline]
    pub fn parse_on_both_decks(text: &str) -> Result<[Result<Self, Error>; 2], Error> {
        let map = compose::text(text, &BOTH_DECKS)?;
        Ok([Self::checked(map, SMALL_DECK, text), Self::checked(map, LARGE_DECK, text)])
    }

    /// One pass of `steps` on a deck of `deck` cards. No steps leave the deck as it is.
    ///
    /// It fails if the deck is 0, or if an increment shares a factor with the deck.
    ///
    /// ```
    /// use shuffle::{Shuffle, steps};
    ///
    /// let steps = steps("cut 1\ndeal with increment 2")?;
    /// assert!(Shuffle::from_steps(&steps[..1], 4)?.cards().eq([1, 2, 3, 0]));
    /// assert!(Shuffle::from_steps(&steps, 4).is_err());
    /// # Ok::<(), shuffle::Error>(())
    /// ```
    pub fn from_steps(steps: &[Step], deck: u64) -> Result<Self, Error> {
        let deck = Modulus::new(deck).ok_or(Error::NoCards)?;
        let unshuffled = Self { deck, map: Affine::new(1, 0, &deck) };
        steps.iter().try_fold(unshuffled, |shuffle, &step| shuffle.then(step))
    }

    /// This shuffle and then `step`. It fails if that is an increment which shares a factor with
    /// the deck.
    pub fn then(&self, step: Step) -> Result<Self, Error> {
        step.check(&self.deck)?;
        Ok(Self { map: self.map.then(step.technique.map(&self.deck), &self.deck), ..*self })
    }

    /// The shuffle of `text`, given its `map` modulo any multiple of the deck.
    ///
    /// The multiplier is the product of the increments, up to sign, so one test covers them all.
    /// Only if that fails is the text read again, to name the line.
    #[inline]
    fn checked(map: Affine, deck: Modulus, text: &str) -> Result<Self, Error> {
        let map =
            Affine { multiplier: map.multiplier % deck.get(), offset: map.offset % deck.get() };
        if deck.gcd(map.multiplier) != 1 {
            check_each_step(text, &deck)?;
        }
        Ok(Self { deck, map })
    }

    /// The number of cards.
    #[inline]
    pub fn deck(&self) -> u64 {
        self.deck.get()
    }

    /// The map from a card to its position, as residues. Its `offset` is the b of k·x + b; the
    /// top card is the `offset` of the [`inverse`](Self::inverse)'s map.
    pub fn map(&self) -> Affine {
        self.map
    }

    /// This shuffle done `passes` times, in logarithmic time. Negative passes undo it.
    #[inline]
    #[must_use]
    pub fn repeat(&self, passes: i128) -> Self {
        let map =
            self.map.pow(passes, &self.deck).expect("the multiplier is coprime with the deck");
        Self { map, ..*self }
    }

    /// The shuffle that undoes this one. Its map goes from a position to the card there.
    #[must_use]
    pub fn inverse(&self) -> Self {
        self.repeat(-1)
    }

    /// Where `card` ends up. It fails if the deck has no such card.
    #[inline]
    pub fn position_of(&self, card: u64) -> Result<u64, Error> {
        if card >= self.deck() {
            return Err(Error::OutsideDeck { number: card, last: self.deck() - 1 });
        }
        Ok(self.map.apply(card, &self.deck))
    }

    /// Which card ends up at `position`. It fails if the deck has no such position.
    pub fn card_at(&self, position: u64) -> Result<u64, Error> {
        self.inverse().position_of(position)
    }

    /// The cards from the top, each worked out when it is asked for.
    pub fn cards(&self) -> impl Iterator<Item = u64> + use<> {
        let Self { deck, map } = self.inverse();
        (0..deck.get()).map(move |position| map.apply(position, &deck))
    }

    /// The least number of passes that restores the deck.
    ///
    /// ```
    /// # use shuffle::Shuffle;
    /// assert_eq!(Shuffle::parse("cut 4", 10)?.period(), 5);
    /// # Ok::<(), shuffle::Error>(())
    /// ```
    pub fn period(&self) -> u64 {
        self.map.order(&self.deck).expect("the multiplier is coprime with the deck")
    }

    /// One or two techniques with the same effect, or three if the increment would not fit `i64`.
    ///
    /// ```
    /// # use shuffle::{Shuffle, Technique};
    /// let shuffle = Shuffle::parse("deal into new stack\ncut 3\ndeal into new stack", 10)?;
    /// assert_eq!(shuffle.simplify(), [Technique::Cut(-3)]);
    /// # Ok::<(), shuffle::Error>(())
    /// ```
    pub fn simplify(&self) -> Vec<Technique> {
        let (multiplier, negated) = (self.map.multiplier, self.deck.neg(self.map.multiplier));
        let mut techniques = match multiplier {
            0 | 1 => vec![],
            _ if negated == 1 => vec![DealIntoNewStack],
            _ if i64::try_from(multiplier).is_ok() => vec![DealWithIncrement(multiplier)],
            _ => vec![DealWithIncrement(negated), DealIntoNewStack],
        };
        // Those give the multiplier, and a cut gives the offset. The shorter way round fits `i64`.
        let offset = if techniques.contains(&DealIntoNewStack) { self.deck() - 1 } else { 0 };
        let (down, up) =
            (self.deck.sub(offset, self.map.offset), self.deck.sub(self.map.offset, offset));
        if down != 0 || techniques.is_empty() {
            techniques.push(Cut(if down <= up { down.cast_signed() } else { -up.cast_signed() }));
        }
        techniques
    }
}

#[cold]
fn check_each_step(text: &str, deck: &Modulus) -> Result<(), Error> {
    let mut first_error = None;
    for_each_step(text, |step| {
        first_error = first_error.take().or_else(|| step.check(deck).err())
    })?;
    first_error.map_or(Ok(()), Err)
}
