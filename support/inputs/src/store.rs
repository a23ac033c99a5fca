//! Reading and changing what the folder holds.

mod answer;
mod answers_file;
pub mod disk;
mod error;
mod fact;
pub mod git;
mod input;
pub mod journal;
mod refusal;
mod settings;

pub use answer::{Answer, Answers};
pub use answers_file::{AnswersFile, Comment, Entry};
pub use error::Error;
pub use fact::Fact;
pub use input::{Fingerprint, Input};
pub use refusal::{Hint, Refusal};
pub use settings::Settings;
