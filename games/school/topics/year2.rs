//! The topics that England teaches in year 2.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, ask, kind, sum, topic};
use crate::text::msg;

const EVEN_OR_ODD: Reply = Reply::YesOr(&[("even", true), ("odd", false)]);

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("tens-and-ones", msg!("tens and ones"), Strand::PlaceValue, [Some(2), Some(1)], &["words-to-digits"], &[
        kind("join", "a=2..9 b=2..9", "a<10 b<10", &[
            ask(&[
                msg!("Which number is {a} tens and {b} ones?"),
                msg!("Which number is {b} ones and {a} tens?"),
            ])
                .means("{10*a} + {b}", Places("r"))
                .hint(msg!("Each ten is worth 10. Work out the tens, and then add the ones."))
                .working(&[msg!("{a} tens are {10*a}, and {10*a} + {b} = {r}.")])
                .slips(&[("10*b+a", SWAPPED),
                    ("a+b", TENS_AS_ONES)]),
        ]),
        kind("split", "a=21..99", "a<100 a%10!=a//10 a%10>1", &[
            ask(&[msg!("Which digit of {a} shows the tens?")])
                .means("tens digit of {a}", Places("a"))
                .hint(msg!("The tens are on the left, and the ones are on the right."))
                .working(&[msg!("{a} is {r} tens and {a%10} ones.")]),
        ]),
    ]),
    topic("compare-to-100", msg!("comparing to 100"), Strand::PlaceValue, [Some(2), Some(1)], &["compare-to-20", "tens-and-ones"], &[
        kind("", "a=12..98 b=[a%10*10+a//10,a//10*10+(0..9),12..98]", "a<=100 b<=100 b>9 a!=b", &[
            ask(&[msg!("Type <, > or =: {a} ? {b}")])
                .means("compare {a}; {b}", Places("a b"))
                .hint(msg!("Compare the tens first, and then the ones."))
                .working(&[msg!("{a} is {a//10*10} and {a%10}. {b} is {b//10*10} and {b%10}."),
                    msg!("The wide end of the sign is at the bigger number: {a} {a-b:sign} {b}.")]),
        ]),
    ]),
    topic("add-subtract-tens", msg!("adding and taking away tens"), Strand::Adding, [Some(2), Some(1)], &["tens-and-ones", "subtract-within-10"], &[
        kind("add", "a=11..69 b=10*(1..5)", "b%10=0 a+b<=100", &[
            sum("{a} + {b}", Places("a b r"))
                .hint(TENS_ONLY)
                .working(&[msg!("{a-a%10} + {b} = {r-a%10}, so {a} + {b} = {r}.")])
                .slips(&[("a+b/10", TENS_AS_ONES)]),
        ]),
        kind("subtract", "a=31..99 b=10*(1..6)", "b%10=0 a<=100 b<=a", &[
            sum("{a} - {b}", Places("a b r"))
                .hint(TENS_ONLY)
                .working(&[msg!("{a-a%10} − {b} = {r-a%10}, so {a} − {b} = {r}.")])
                .slips(&[("a-b/10", TENS_AS_ONES)]),
        ]),
    ]).mental(),
    topic("bonds-to-next-ten", msg!("making the next ten"), Strand::Adding, [Some(2), Some(1)], &["bonds-to-10", "tens-and-ones"], &[
        kind("", "c=10*(3..10) a=c-(1..9)", "c%10=0 c<=100 a<c c-a<10", &[count_on("{a} + ? = {c}", Jumps("a c"))]),
    ]).mental(),
    topic("add-within-100", msg!("adding within 100"), Strand::Adding, [Some(2), Some(1)], &["add-subtract-tens"], &[
        kind("", "a=11..80 b=2..50", "a+b<=100 carries(a,b)=0", &[sum("{a} + {b}", Places("a b r"))]),
    ]).mental(),
    topic("subtract-within-100", msg!("taking away within 100"), Strand::Adding, [Some(2), Some(2)], &["add-subtract-tens"], &[
        kind("", "a=23..99 b=2..50", "a<=100 b<=a a%10>=b%10", &[sum("{a} - {b}", Places("a b r"))]),
    ]).mental(),
    topic("add-across-ten", msg!("adding across a ten"), Strand::Adding, [Some(2), Some(1)], &["add-within-100", "add-within-20", "bonds-to-next-ten"], &[
        kind("", "a=12..79 b=3..49", "a+b<=100", &[
            sum("{a} + {b}", Bars("r; a b"))
                .hint(msg!("Add the tens, and add the ones. The ones make a new ten."))
                .working(&[msg!("The tens make {a//10*10+b//10*10}, and the ones make {a%10} + {b%10} = {a%10+b%10}."),
                    "{a//10*10+b//10*10} + {a%10+b%10} = {r}."])
                .slips(&[("r-10", msg!("{a%10} + {b%10} makes a new ten, and you left it out."))]),
        ]),
    ]).mental(),
    topic("subtract-across-ten", msg!("taking away across a ten"), Strand::Adding, [Some(2), Some(2)], &["subtract-within-100", "subtract-within-20"], &[
        kind("", "a=21..95 b=3..49", "a<=100 b<=a", &[
            sum("{a} - {b}", Bars("a; r ~b"))
                .hint(msg!("{a%10} is too small to take {b%10} from, so change one ten into ten ones."))
                .working(&[msg!("{a} is {a//10*10-10} and {a%10+10}. Ones: {a%10+10} − {b%10} = {r%10}."),
                    msg!("Tens: {a//10*10-10} − {b//10*10} = {r//10*10}. Together, that is {r}.")])
                .slips(&[("(a//10-b//10)*10+b%10-a%10", msg!("You took {a%10} from {b%10}, but it is {b%10} that must be taken away.")),
                    ("r+10", msg!("You changed a ten into ones, but still counted it with the tens."))]),
        ]),
    ]).mental(),
    topic("missing-within-100", msg!("missing numbers within 100"), Strand::Adding, [Some(2), Some(2)], &["missing-within-20", "add-across-ten", "subtract-across-ten"], &[
        kind("either", "a=11..49 c=a+(5..49)", "c<100 a<=c", &[
            sum("{a} + ? = {c}", Bars("c; a r")),
            sum("? + {a} = {c}", Bars("c; r a")),
        ]),
        kind("first", "b=5..49 c=11..49", "b+c<=100", &[sum("? - {b} = {c}", Bars("r; b c"))]),
        kind("second", "c=11..49 a=c+(5..49)", "a<=100 c<=a", &[sum("{a} - ? = {c}", Bars("a; r c"))]),
    ]),
    topic("odd-and-even", msg!("odd and even"), Strand::Multiplying, [Some(2), Some(2)], &["count-in-2-5-10", "halves-to-20"], &[
        kind("yes", "a=2*(3..49)", "a<=100 a%2=0", &[
            ask(&[ODD_EVEN])
                .means("is {a} a multiple of 2", Groups("a//2#2")).reply(EVEN_OR_ODD)
                .hint(LAST_DIGIT)
                .working(&[msg!("{a} makes two equal groups of {a//2}, with none left over. So it is even.")]),
        ]).also(&["even {a}"]),
        kind("no", "a=2*(3..49)+1", "a<=100 a%2=1", &[
            ask(&[ODD_EVEN])
                .means("is {a} a multiple of 2", Groups("a//2#2 1")).reply(EVEN_OR_ODD)
                .hint(LAST_DIGIT)
                .working(&[msg!("{a} makes two equal groups of {a//2}, with 1 left over. So it is odd.")]),
        ]).also(&["even {a}"]),
    ]),
    topic("tables-2-5-10", msg!("the 2, 5 and 10 tables"), Strand::Multiplying, [Some(2), Some(2)], &["story-equal-groups", "doubles-to-20"], &[
        kind("2", "a=2..10 b=2", "b=2|a=2 b!=5 b!=10 max(a,b)<=12", &[sum("{a} * {b}", Groups("a#b"))]),
        kind("5", "a=2..10 b=5", "b=5|a=5 b!=2 b!=10 max(a,b)<=12", &[sum("{a} * {b}", Groups("a#b"))]),
        kind("10", "a=2..10 b=10", "b=10|a=10 b!=2 b!=5 max(a,b)<=12", &[sum("{a} * {b}", Bars("r; a#b"))]),
    ]).mental(),
    topic("divide-by-2-5-10", msg!("dividing by 2, 5 and 10"), Strand::Multiplying, [Some(2), Some(3)], &["tables-2-5-10", "halves-to-20"], &[
        kind("2", "b=2 a=b*(2..10)", "b=2 a%b=0 a/b<=12", &[sum("{a} / {b}", Groups("r#b"))]),
        kind("5", "b=5 a=b*(2..10)", "b=5 a%b=0 a/b<=12", &[sum("{a} / {b}", Groups("r#b"))]),
        kind("10", "b=10 a=b*(2..10)", "b=10 a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
    ]).mental(),
    topic("unit-fraction-of-amount", msg!("a half, a third or a quarter"), Strand::Fractions, [Some(2), Some(4)], &["divide-by-2-5-10"], &[
        kind("half", "a=1 b=2 c=2*(3..12)", "a=1 b=2 c%b=0 c<=24", &[
            ask(&[SHARE])
                .means("{a}/{b} of {c}", Groups("b#r"))
                .hint(PARTS)
                .working(&[ONE_PART]),
        ]).also(&["fractions {a}/{b} of {c}"]),
        kind("third", "a=1 b=3 c=3*(2..8)", "a=1 b=3 c%b=0 c<=24", &[
            ask(&[SHARE])
                .means("{a}/{b} of {c}", Groups("b#r"))
                .hint(PARTS)
                .working(&[ONE_PART])
                .slips(&[("c/2", HALVED)]),
        ]).also(&["fractions {a}/{b} of {c}"]),
        kind("quarter", "a=1 b=4 c=4*(2..6)", "a=1 b=4 c%b=0 c<=24", &[
            ask(&[SHARE])
                .means("{a}/{b} of {c}", Groups("b#r"))
                .hint(PARTS)
                .working(&[ONE_PART])
                .slips(&[("c/2", HALVED)]),
        ]).also(&["fractions {a}/{b} of {c}"]),
    ]),
    topic("money-totals", msg!("adding up money"), Strand::Money, [Some(2), Some(1)], &["add-within-100", "count-in-2-5-10"], &[
        kind("", "a=[10,20,50] b=[5,10,20] c=2..4", "b<a", &[
            ask(&[msg!("{girl} has a £{a} note, a £{b} note and {c} coins, each worth £2. How many pounds is that?")])
                .means("{a} + {b} + {2*c}", Jumps("a a+b r")).reply(Reply::Money)
                .hint(msg!("Start with the biggest note, and count on what each one is worth."))
                .working(&[msg!("The coins make {2*c}, and {a} + {b} + {2*c} = {r}.")])
                .slips(&[("a+b+c", msg!("Each coin is worth 2, not 1.")),
                    ("a+b+2", msg!("You counted only one of the coins."))]),
            ask(&[msg!("A purse has a £{a} note, a £{b} note and {c} coins, each worth £1. How many pounds is that?")])
                .means("{a} + {b} + {c}", Jumps("a a+b r")).reply(Reply::Money)
                .hint(msg!("Start with the biggest note, and count on what each one is worth.")),
        ]),
    ]),
    topic("change-in-whole-units", msg!("giving change"), Strand::Money, [Some(2), Some(1)], &["money-totals", "subtract-within-20"], &[
        kind("", "b=[10,20] a=b-(2..8)", "a<b", &[
            ask(&[
                msg!("A ball costs £{a}. You pay with £{b}. How many pounds of change do you get?"),
                msg!("{boy} pays for a £{a} book with a £{b} note. How many pounds does he get back?"),
            ])
                .means("{b} - {a}", Jumps("a b")).reply(Reply::Money)
                .hint(msg!("The change is the gap between the price and what you pay.")),
        ]),
    ]),
    topic("time-facts", msg!("minutes, hours and days"), Strand::Time, [Some(2), Some(2)], &["count-in-2-5-10"], &[
        kind("minutes", "a=2..11", "", &[
            ask(&[msg!("How many minutes are in half an hour?")])
                .means("60 / 2", Bars("60; 2#30")).reply(Reply::In("min"))
                .hint(LONG_HAND)
                .working(&[msg!("An hour has 60 minutes, and half of 60 is 30.")])
                .slips(&[("50", HOUR)]),
            ask(&[msg!("How many minutes are in a quarter of an hour?")])
                .means("60 / 4", Bars("60; 4#15")).reply(Reply::In("min"))
                .hint(LONG_HAND)
                .working(&[msg!("An hour has 60 minutes. Half of that is 30, and half again is 15.")])
                .slips(&[("25", HOUR)]),
            ask(&[msg!("How many minutes are in one hour?")])
                .means("12 * 5", Bars("60; 12#5")).reply(Reply::In("min"))
                .hint(LONG_HAND)
                .working(&[msg!("It goes past 12 numbers in an hour, and 12 × 5 = 60.")])
                .slips(&[("100", HOUR)]),
            ask(&[msg!("The long hand of a clock goes from 12 to {a}. How many minutes is that?")])
                .means("{a} * 5", Bars("r; a#5")).reply(Reply::In("min"))
                .hint(msg!("Count in fives, once for each number that it reaches."))
                .working(&[msg!("Each number is 5 minutes, and {a} × 5 = {r}.")])
                .slips(&[("a", msg!("That is the number on the clock. Each one stands for 5 minutes."))]),
        ]),
        kind("days", "a=2..6", "", &[
            ask(&[msg!("How many hours are in a whole day and night?")])
                .means("12 + 12", Bars("24; 2#12")).reply(Reply::In("h"))
                .hint(msg!("The short hand goes round the clock twice in that time."))
                .working(&[msg!("Once round takes 12 hours, and 12 + 12 = 24.")])
                .slips(&[("12", msg!("That is only once round the clock."))]),
            ask(&[msg!("A holiday lasts one week and {a} days. How many days is that?")])
                .means("7 + {a}", Groups("7 a")).reply(Reply::In("days"))
                .hint(msg!("A week has seven days. Add the other days to those."))
                .slips(&[("a+1", msg!("You counted the week as one day."))]),
        ]),
    ]),
    topic("time-from-words", msg!("telling the time"), Strand::Time, [Some(2), Some(2)], &["time-facts"], &[
        kind("past", "a=2..11", "a>0 a<=12", &[
            ask(&[msg!("Write half past {a} as a digital clock shows it.")])
                .means("{60*a} + 30", Jumps("60*a:time r:time")).reply(Reply::Face)
                .hint(TIME_PAST)
                .working(&[msg!("Half an hour is 30 minutes, so it is {r:time}.")])
                .slips(&[("60*a+50", HOUR)]),
            ask(&[msg!("Write quarter past {a} as a digital clock shows it.")])
                .means("{60*a} + 15", Jumps("60*a:time r:time")).reply(Reply::Face)
                .hint(TIME_PAST)
                .working(&[msg!("A quarter of an hour is 15 minutes, so it is {r:time}.")])
                .slips(&[("60*a+25", HOUR)]),
        ]),
        kind("to", "a=2..11", "a>1 a<=12", &[
            ask(&[msg!("Write quarter to {a} as a digital clock shows it.")])
                .means("{60*a} - 15", Jumps("60*a:time r:time")).reply(Reply::Face)
                .hint(msg!("It is not yet {60*a:time}. Go back a quarter of an hour from there."))
                .working(&[msg!("15 minutes before {60*a:time} is {r:time}.")])
                .slips(&[("60*a+45", msg!("The minutes are right, but it is not {a} o'clock yet.")),
                    ("60*a+15", msg!("That is a quarter of an hour after, not before."))]),
        ]),
    ]),
    topic("story-difference", msg!("stories: how many more?"), Strand::Stories, [Some(2), Some(2)], &["story-add-subtract", "subtract-across-ten"], &[
        kind("gap", "b=12..49 a=b+(4..35)", "b<a", &[
            ask(&[
                msg!("{boy} has {a} cards and {girl} has {b}. How many more does {boy} have?"),
                msg!("{girl} has read {b} pages of a book of {a} pages. How many more must she read?"),
                msg!("A farm has {b} cows and {a} sheep. How many fewer cows than sheep are there?"),
            ])
                .means("{a} - {b}", Bars("a; b r"))
                .hint(msg!("Find the gap: take the smaller number from the bigger one.")),
        ]),
        kind("other", "a=21..59 b=4..18", "b<a", &[
            ask(&[msg!("{girl} has {a} stamps. She has {b} more than {boy}. How many does {boy} have?")])
                .means("{a} - {b}", Bars("{girl}|a; {boy}|r ~b"))
                .hint(msg!("{girl} has more, so {boy} has fewer: take away.")),
            ask(&[msg!("{boy} has {a} marbles. He has {b} fewer than {girl}. How many does {girl} have?")])
                .means("{a} + {b}", Bars("{boy}|a ~b; {girl}|r"))
                .hint(msg!("{boy} has fewer, so {girl} has more: add.")),
            ask(&[msg!("{boy} has {a} conkers. {girl} has {b} more than him. How many does {girl} have?")])
                .means("{a} + {b}", Bars("{boy}|a ~b; {girl}|r"))
                .hint(msg!("{girl} has as many as {boy}, and some more: add.")),
        ]),
    ]),
    topic("story-share-or-group", msg!("stories: sharing and grouping"), Strand::Stories, [Some(2), Some(2)], &["story-equal-groups", "tables-2-5-10"], &[
        kind("share", "b=[2,5,10] a=b*(2..8)", "a%b=0", &[
            ask(&[
                msg!("{b} children share {a} sweets equally. How many does each get?"),
                msg!("{boy} plants {a} seeds in {b} equal rows. How many are in each row?"),
            ])
                .means("{a} / {b}", Groups("b#r"))
                .hint(msg!("Share them into {b} equal groups."))
                .working(&[msg!("{b} groups of {r} make {a}, because {b} × {r} = {a}. So each has {r}.")])
                .slips(&[("a-b", msg!("You took {b} away, but they must be shared."))]),
        ]),
        kind("group", "b=[2,5,10] a=b*(2..8)", "a%b=0", &[
            ask(&[
                msg!("{a} children make teams of {b}. How many teams are there?"),
                msg!("{girl} has {a} buns in all, with {b} on each plate. How many plates are there?"),
            ])
                .means("{a} / {b}", Groups("r#b"))
                .hint(msg!("Count in {b}s up to {a}. How many jumps is that?"))
                .working(&[msg!("{r} × {b} = {a}, so there are {r} groups.")])
                .slips(&[("a-b", msg!("You took away just one group of {b}."))]),
        ]),
    ]),
];
