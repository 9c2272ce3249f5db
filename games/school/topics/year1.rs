//! The topics that England teaches in year 1.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, ask, kind, sum, topic};
use crate::text::msg;

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("count-to-100", msg!("counting to 100"), Strand::PlaceValue, [Some(1), Some(1)], &[], &[
        kind("on", "a=10*(0..8)+(5..9) b=a+1 c=a+2", "b=a+1 c=b+1 c<100", &[
            ask(&[NEXT])
                .means("{c} + 1", Jumps("a b c r"))
                .hint(STEP)
                .working(&[msg!("We are counting on in ones. After {c} comes {r}.")]),
        ]),
        kind("back", "a=10*(1..9)+(0..5) b=a-1 c=a-2", "b=a-1 c=b-1 c>0 a<=100", &[
            ask(&[NEXT])
                .means("{c} - 1", Jumps("a b c r"))
                .hint(STEP)
                .working(&[msg!("We are counting back in ones. Just before {c} comes {r}.")])
                .slips(&[("c+1", WRONG_WAY)]),
        ]),
    ]),
    topic("one-more-one-less", msg!("one more, one less"), Strand::PlaceValue, [Some(1), Some(1)], &["count-to-100"], &[
        kind("more", "a=5..99", "", &[
            ask(&[msg!("What is one more than {a}?")])
                .means("{a} + 1", Jumps("a r"))
                .hint(msg!("Count on one."))
                .working(&[msg!("After {a} comes {r}.")])
                .slips(&[("a-1", WRONG_WAY)]),
        ]),
        kind("less", "a=5..99", "a>0", &[
            ask(&[msg!("What is one less than {a}?")])
                .means("{a} - 1", Jumps("a r"))
                .hint(msg!("Count back one."))
                .working(&[msg!("Just before {a} comes {r}.")])
                .slips(&[("a+1", WRONG_WAY)]),
        ]),
    ]),
    topic("words-to-digits", msg!("writing numbers in digits"), Strand::PlaceValue, [Some(1), Some(1)], &["count-to-100"], &[
        kind("ones", "a=2..10", "a<=10", &[
            ask(&[DIGITS])
                .means("{a} + 0", Groups("a"))
                .hint(msg!("Count aloud from 1, with a finger for each number."))
                .working(&[msg!("It comes just after {a-1}, and we write it {a}.")]),
        ]),
        kind("teens", "a=11..20", "a<=20", &[
            ask(&[DIGITS])
                .means("{a} + 0", Groups("10 a-10"))
                .hint(msg!("It is ten and some more. How many more?"))
                .working(&[msg!("It is 10 and {a-10} more: 10 + {a-10} = {a}.")])
                .slips(&[("a%10*10+a//10 if a%10>0", SWAPPED)]),
        ]),
    ]),
    topic("compare-to-20", msg!("bigger and smaller, to 20"), Strand::PlaceValue, [Some(1), Some(1)], &["count-to-100"], &[
        kind("bigger", "a=2..20 b=2..20", "a!=b", &[
            ask(&[msg!("Which is bigger, {a} or {b}?")])
                .means("largest of {a}; {b}", Line("a b r"))
                .hint(msg!("When you count, the bigger number comes later."))
                .working(&[msg!("{r} comes after {min(a,b)}, so {r} is bigger.")]),
        ]),
        kind("smaller", "a=2..20 b=2..20", "a!=b", &[
            ask(&[msg!("Which is smaller, {a} or {b}?")])
                .means("smallest of {a}; {b}", Line("a b r"))
                .hint(msg!("When you count, the smaller number comes first."))
                .working(&[msg!("{r} comes before {max(a,b)}, so {r} is smaller.")]),
        ]),
    ]),
    topic("add-within-10", msg!("adding within 10"), Strand::Adding, [Some(1), Some(1)], &["one-more-one-less"], &[
        kind("", "a=1..8 b=1..5", "a+b<=10", &[sum("{a} + {b}", Groups("a b"))]),
    ]).mental(),
    topic("subtract-within-10", msg!("taking away within 10"), Strand::Adding, [Some(1), Some(1)], &["add-within-10"], &[
        kind("", "b=1..6 a=b+(1..8)", "a<=10 b<=a", &[sum("{a} - {b}", Groups("r ~b"))]),
    ]).mental(),
    topic("bonds-to-10", msg!("pairs that make 10"), Strand::Adding, [Some(1), Some(1)], &["add-within-10"], &[
        kind("", "a=1..9", "a<=10", &[
            count_on("{a} + ? = 10", Groups("a ~r")),
            count_on("? + {a} = 10", Groups("~r a")),
        ]),
    ]).mental(),
    topic("add-within-20", msg!("adding within 20"), Strand::Adding, [Some(1), Some(1)], &["bonds-to-10"], &[
        kind("", "a=4..17 b=2..9", "a+b<=20", &[sum("{a} + {b}", Groups("a b"))]),
    ]).mental(),
    topic("subtract-within-20", msg!("taking away within 20"), Strand::Adding, [Some(1), Some(1)], &["subtract-within-10", "add-within-20"], &[
        kind("", "a=11..20 b=2..9", "a<=20 b<=a", &[sum("{a} - {b}", Groups("r ~b"))]),
    ]).mental(),
    topic("missing-within-20", msg!("missing numbers within 20"), Strand::Adding, [Some(1), Some(1)], &["bonds-to-10", "subtract-within-20"], &[
        kind("either", "a=2..9 c=a+(2..9)", "c<=20 a<=c", &[
            count_on("{a} + ? = {c}", Groups("a ~r")),
            count_on("? + {a} = {c}", Groups("~r a")),
        ]),
        kind("first", "b=2..9 c=1..9", "b+c<=20", &[sum("? - {b} = {c}", Groups("c ~b"))]),
        kind("second", "c=1..9 a=c+(2..9)", "a<=20 c<=a", &[sum("{a} - ? = {c}", Groups("c ~r"))]),
    ]).mental(),
    topic("count-in-2-5-10", msg!("counting in 2s, 5s and 10s"), Strand::PlaceValue, [Some(1), Some(1)], &["count-to-100"], &[
        kind("", "d=[2,5,10] a=d*(1..7) b=a+d c=b+d", "b-a=[2,5,10] c-b=b-a c<100", &[
            ask(&[NEXT])
                .means("{c} + {b-a}", Jumps("a b c r"))
                .hint(STEP)
                .working(&[UP])
                .slips(&[("c+1", BY_ONE)]),
        ]),
    ]),
    topic("doubles-to-20", msg!("doubles to 20"), Strand::Multiplying, [Some(1), Some(1)], &["add-within-20"], &[
        kind("", "a=2..10", "", &[
            ask(&[
                msg!("What is double {a}?"),
                msg!("What is twice {a}?"),
            ])
                .means("{a} + {a}", Groups("a a"))
                .hint(msg!("Add the number to itself."))
                .working(&["{a} + {a} = {r}."])
                .slips(&[("a+2", msg!("You added 2. You need two lots of {a}.")),
                    ("a/2", msg!("That is a half. A double is bigger."))]),
        ]),
    ]),
    topic("halves-to-20", msg!("halves to 20"), Strand::Fractions, [Some(1), Some(1)], &["doubles-to-20"], &[
        kind("", "a=2*(2..10)", "a%2=0", &[
            ask(&[
                msg!("What is half of {a}?"),
                msg!("Two friends share {a} grapes equally. How many does each get?"),
            ])
                .means("{a} / 2", Groups("r r"))
                .hint(msg!("Split it into two parts that are the same."))
                .working(&[msg!("{r} + {r} = {a}, so half of {a} is {r}.")])
                .slips(&[("2*a", msg!("That is the double. A half is smaller."))]),
        ]),
    ]),
    topic("days-and-months", msg!("days and months"), Strand::Time, [Some(1), Some(1)], &[], &[
        kind("days", "a=7..13", "", &[
            ask(&[msg!("Which day comes just after {a:day}?")])
                .means("{a} + 1", Line("a-1:day a:day r:day")).reply(Reply::Day)
                .hint(WEEK)
                .working(&[msg!("They go {a-1:day}, {a:day}, {r:day}.")])
                .slips(&[("a-1", msg!("That is the one before."))]),
            ask(&[msg!("Which day comes just before {a:day}?")])
                .means("{a} - 1", Line("a:day a+1:day r:day")).reply(Reply::Day)
                .hint(WEEK)
                .working(&[msg!("They go {r:day}, {a:day}, {a+1:day}.")])
                .slips(&[("a+1", msg!("That is the one after."))]),
        ]),
        kind("months", "a=12..23", "", &[
            ask(&[msg!("Which month comes just after {a:month}?")])
                .means("{a} + 1", Line("a-1:month a:month r:month")).reply(Reply::Month)
                .hint(msg!("Say the months of the year in order."))
                .working(&[msg!("They go {a-1:month}, {a:month}, {r:month}.")])
                .slips(&[("a-1", msg!("That is the one before."))]),
        ]),
    ]),
    topic("story-add-subtract", msg!("stories: adding and taking away"), Strand::Stories, [Some(1), Some(1)], &["add-within-20", "subtract-within-20"], &[
        kind("add", "a=3..11 b=2..8", "", &[
            ask(&[
                msg!("{girl} has {a} shells and finds {b} more. How many does she have now?"),
                msg!("{a} cats and {b} dogs are in a garden. How many animals is that?"),
            ])
                .means("{a} + {b}", Groups("a b"))
                .hint(msg!("Put the two groups together: add.")),
            ask(&[msg!("{boy} eats {b} plums and has {a} left. How many did he have at first?")])
                .means("{a} + {b}", Groups("a ~b"))
                .hint(msg!("At first he had the ones that are left and the ones that he ate: add.")),
        ]),
        kind("subtract", "b=2..8 a=b+(2..10)", "b<a", &[
            ask(&[
                msg!("{girl} has {a} shells and gives {b} away. How many does she have now?"),
                msg!("{a} birds sit on a wall. {b} fly off. How many are left?"),
            ])
                .means("{a} - {b}", Groups("r ~b"))
                .hint(msg!("Some have gone, so take them away.")),
            ask(&[msg!("{boy} has {a} cars in all. {b} are red. How many are not red?")])
                .means("{a} - {b}", Groups("r ~b"))
                .hint(msg!("Take the red ones away, and count the rest.")),
        ]),
    ]),
    topic("story-equal-groups", msg!("stories: equal groups"), Strand::Stories, [Some(1), Some(1)], &["count-in-2-5-10", "story-add-subtract"], &[
        kind("", "a=2..5 b=[2,5,10]", "", &[
            ask(&[
                msg!("There are {a} bags with {b} apples in each. How many apples in all?"),
                msg!("{girl} puts {b} beads on each of {a} strings. How many beads is that?"),
                msg!("{a} children get {b} stickers each. How many stickers are given out?"),
            ])
                .means("{a} * {b}", Groups("a#b"))
                .hint(msg!("Count in {b}s, once for each group."))
                .working(&[msg!("{a} groups of {b} make {r}.")])
                .slips(&[("a+b", msg!("You added the two numbers, but each group has {b}."))]),
        ]),
    ]),
];
