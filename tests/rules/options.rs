//! The kinds of option that the documented library has.

use brain_games::{GameOption, Takes};

#[test]
fn each_kind_of_option_gives_the_game_its_documented_values() {
    let read = |takes, text| GameOption::new("flag", "A flag", takes).read(text).ok();
    assert_eq!(read(Takes::Word(&["tin", "iron"]), "iron"), Some(vec![1]));
    assert_eq!(read(Takes::Word(&["tin", "iron"]), "tin,iron"), None);
    assert_eq!(read(Takes::Nothing, ""), Some(vec![1]));
    assert_eq!(read(Takes::Nothing, "yes"), None);
    assert_eq!(read(Takes::Ranges(0, 100), "2-12,3-100"), Some(vec![2, 12, 3, 100]));
    assert_eq!(read(Takes::Ranges(0, 100), "2-12"), Some(vec![2, 12, 2, 12]));
    assert_eq!(read(Takes::Ranges(0, 100), "2-101"), None);
    assert_eq!(read(Takes::Numbers(1, 9), "2-5,9"), Some(vec![2, 3, 4, 5, 9]));
}
