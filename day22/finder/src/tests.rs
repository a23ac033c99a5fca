//! What the tests of `exam` and `slips` share.

use std::sync::LazyLock;

/// The sample input, which the seed 0 generates.
pub static SAMPLE: LazyLock<String> = LazyLock::new(|| {
    let techniques = shuffle::generate(0, 10_007).unwrap();
    techniques.take(100).map(|technique| format!("{technique}\n")).collect()
});
