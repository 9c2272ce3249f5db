//! The topics that England teaches in year 4.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, Wording, ask, kind, sum, topic};
use crate::text::msg;

#[rustfmt::skip]
const COMPARE_DECIMALS: &[Wording] = &[
    ask(&[msg!("Type <, > or =: {x} ? {y}")])
        .means("compare {x}; {y}", Places("x y"))
        .hint(msg!("Compare the ones, then the tenths, then the hundredths."))
        .working(&[msg!("In hundredths they are {100*x} and {100*y}. So {x} {x-y:sign} {y}.")]),
    ask(&[msg!("Which decimal is bigger, {y} or {x}?")])
        .means("largest of {x}; {y}", Places("y x"))
        .hint(msg!("Compare the ones, then the tenths, then the hundredths."))
        .working(&[msg!("In hundredths they are {100*y} and {100*x}. So {r} is bigger.")])
        .slips(&[("min(x,y) if min(x,y)*10%1>0 max(x,y)*10%1=0", msg!("That is the smaller one. More digits do not make a decimal bigger.")),
            ("min(x,y)", SMALLER)]),
];

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("place-to-10000", msg!("place value to 10,000"), Strand::PlaceValue, [Some(4), Some(3)], &["place-to-1000"], &[
        kind("worth", "a=1023..9876 d=a//[10,100,1000]%10", "a<10000 d>1 occurs(a,d)=1", &[
            ask(&[WORTH])
                .means("value of {d} in {a}", Places("a"))
                .hint(COLUMN),
        ]),
        kind("join", "a=2..9 b=2..9 c=2..9", "max(a,b,c)<10", &[
            ask(&[msg!("Which number is {a} thousands, {b} tens and {c} ones?")])
                .means("{1000*a} + {10*b} + {c}", Places("r"))
                .hint(ZERO)
                .working(&[msg!("There are no hundreds: {1000*a} + {10*b} + {c} = {r}.")])
                .slips(&[("100*a+10*b+c", NO_ZERO)]),
            ask(&[msg!("Which number is {a} thousands, {b} hundreds and {c} ones?")])
                .means("{1000*a} + {100*b} + {c}", Places("r"))
                .hint(ZERO)
                .working(&[msg!("There are no tens: {1000*a} + {100*b} + {c} = {r}.")])
                .slips(&[("100*a+10*b+c", NO_ZERO)]),
        ]),
    ]),
    topic("round-whole-numbers", msg!("rounding whole numbers"), Strand::PlaceValue, [Some(4), Some(4)], &["place-to-10000", "compare-to-1000"], &[
        kind("10", "a=101..2999", "a%10>0", &[
            ask(&[msg!("Round {a} to the nearest 10.")])
                .means("round {a} to nearest 10", Line("a//10*10 a//10*10+10/2 a//10*10+10 a"))
                .hint(NEAREST),
        ]),
        kind("100", "a=1001..9899", "a%100>0", &[
            ask(&[msg!("Round {a} to the nearest 100.")])
                .means("round {a} to nearest 100", Line("a//100*100 a//100*100+100/2 a//100*100+100 a"))
                .hint(NEAREST),
        ]),
        kind("1000", "a=1001..8999", "a%1000>0", &[
            ask(&[msg!("Round {a} to the nearest 1000.")])
                .means("round {a} to nearest 1000", Line("a//1000*1000 a//1000*1000+1000/2 a//1000*1000+1000 a"))
                .hint(NEAREST),
        ]),
    ]),
    topic("roman-numerals", msg!("Roman numerals"), Strand::PlaceValue, [Some(4), None], &["add-across-ten", "subtract-across-ten"], &[
        kind("", "a=11..99", "a>10 a<100 a%10>0", &[
            ask(&[msg!("Write {a:roman} in digits.")])
                .means("{a} + 0", Bars("r; a//10*10 a%10"))
                .hint(msg!("I is 1, V is 5, X is 10, L is 50, C is 100. Split it into tens and ones."))
                .working(&[msg!("A smaller letter just before a bigger one is taken away. Others are added."),
                    msg!("{a//10*10:roman} is {a//10*10} and {a%10:roman} is {a%10}, so it is {a}.")])
                .slips(&[("a+2*(a%5//4)+20*(a//10%5//4)", msg!("You added every letter."))]),
        ]),
    ]),
    topic("count-below-zero", msg!("counting below zero"), Strand::PlaceValue, [Some(4), None], &["count-in-steps"], &[
        kind("", "d=1..5 z=(0-d)..d-1 y=z+d x=y+d", "x>y x-y=y-z z<x-y", &[
            ask(&[msg!("What comes next? {x}, {y}, {z}, ?")])
                .means("{z} - {x-y}", Jumps("x y z r"))
                .hint(msg!("Keep counting back. Numbers below zero have a minus sign."))
                .working(&[msg!("The numbers go down by {x-y} each time, and {x-y} below {z} is {r}.")])
                .slips(&[("0-r", NO_MINUS)]),
        ]),
    ]),
    topic("add-four-digits", msg!("adding with four digits"), Strand::Adding, [Some(4), Some(3)], &["add-three-digits", "place-to-10000"], &[
        kind("plain", "a=1001..6999 b=101..4999", "a+b<=10000 carries(a,b)=0", &[sum("{a} + {b}", Places("a b r"))]),
        kind("regrouping", "a=1001..6999 b=101..4999", "a+b<=10000", &[sum("{a} + {b}", Places("a b r"))]),
    ]),
    topic("subtract-four-digits", msg!("taking away with four digits"), Strand::Adding, [Some(4), Some(3)], &["subtract-three-digits", "place-to-10000"], &[
        kind("plain", "a=2001..9999 b=101..4999", "a<=10000 b<=a carries(a-b,b)=0", &[sum("{a} - {b}", Places("a b r"))]),
        kind("regrouping", "a=2001..9999 b=101..4999", "a<=10000 b<=a", &[sum("{a} - {b}", Places("a b r"))]),
    ]),
    topic("tables-6-7-9", msg!("the 6, 7 and 9 tables"), Strand::Multiplying, [Some(4), Some(2)], &["tables-3-4-8"], &[
        kind("6", "a=2..10 b=6", "b=6|a=6 b!=7 b!=9 max(a,b)<=10", &[sum("{a} * {b}", Bars("r; a#b"))]),
        kind("7", "a=2..10 b=7", "b=7|a=7 b!=6 b!=9 max(a,b)<=10", &[sum("{a} * {b}", Bars("r; a#b"))]),
        kind("9", "a=2..10 b=9", "b=9|a=9 b!=6 b!=7 max(a,b)<=10", &[sum("{a} * {b}", Bars("r; a#b"))]),
    ]).mental(),
    topic("tables-11-12", msg!("the 11 and 12 tables"), Strand::Multiplying, [Some(4), None], &["tables-6-7-9"], &[
        kind("multiply", "a=6..12 b=[11,12]", "max(a,b)=[11,12]", &[sum("{a} * {b}", Bars("r; a#b"))]),
        kind("divide", "b=[11,12] a=b*(2..12)", "b=[11,12] a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
    ]).mental(),
    topic("divide-by-6-7-9", msg!("dividing by 6, 7 and 9"), Strand::Multiplying, [Some(4), Some(3)], &["tables-6-7-9", "divide-by-3-4-8"], &[
        kind("6", "b=6 a=b*(2..10)", "b=6 a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
        kind("7", "b=7 a=b*(2..10)", "b=7 a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
        kind("9", "b=9 a=b*(2..10)", "b=9 a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
    ]).mental(),
    topic("missing-in-tables", msg!("missing numbers in the tables"), Strand::Multiplying, [Some(4), Some(2)], &["tables-6-7-9", "missing-within-20"], &[
        kind("either", "a=3..9 c=a*(3..9)", "a>0 c<=144", &[
            sum("{a} * ? = {c}", Bars("c; r#a")).hint(SAY_THE_TABLE).working(&[TABLE_FACT]),
            sum("? * {a} = {c}", Bars("c; r#a")).hint(SAY_THE_TABLE).working(&[TABLE_FACT]),
        ]).also(&["calc ? / {a} = {c}", "calc {c} / ? = {a}"]),
    ]).mental(),
    topic("times-10-and-100", msg!("multiplying by 10 and 100"), Strand::Multiplying, [Some(4), Some(3)], &["place-to-10000", "tables-2-5-10"], &[
        kind("10", "a=13..499 b=10", "b=10|a=10 a*b<=10000", &[sum("{a} * {b}", Places("a r"))]),
        kind("100", "a=3..99 b=100", "b=100|a=100 a*b<=10000", &[sum("{a} * {b}", Places("a r"))]),
    ]).mental(),
    topic("three-digits-times-one", msg!("three digits times one"), Strand::Multiplying, [Some(4), Some(3)], &["two-digits-times-one", "tables-6-7-9", "times-10-and-100"], &[
        kind("", "a=101..599 b=3..9", "min(a,b)<10 max(a,b)<1000", &[sum("{a} * {b}", Bars("r; b#a"))]),
    ]),
    topic("equal-fractions", msg!("equal fractions"), Strand::Fractions, [Some(4), Some(3)], &["name-a-fraction", "missing-in-tables"], &[
        kind("top", "b=2..6 a=1..b-1 d=b*(2..4)", "b>0 a*d%b=0", &[sum("{a}/{b} = ?/{d}", Shaded("a b; r d"))]),
        kind("bottom", "b=2..6 a=1..b-1 c=a*(2..4)", "a>0 b*c%a=0", &[sum("{a}/{b} = {c}/?", Shaded("a b; c r"))]),
    ]),
    topic("decimal-place-value", msg!("tenths and hundredths"), Strand::Decimals, [Some(4), Some(4)], &["place-to-1000", "name-a-fraction"], &[
        kind("tenths", "x=(102..9876)/100", "x*100%10>0 occurs(x*100,x*10//1%10)=1", &[
            ask(&[msg!("Which digit is in the tenths place of {x}?")])
                .means("tenths digit of {x}", Places("x"))
                .hint(AFTER_POINT),
        ]),
        kind("hundredths", "x=(102..9876)/100", "x*100%10>0 occurs(x*100,x*100%10)=1", &[
            ask(&[msg!("Which digit is in the hundredths place of {x}?")])
                .means("hundredths digit of {x}", Places("x"))
                .hint(AFTER_POINT),
        ]),
    ]),
    topic("decimal-fractions", msg!("tenths and hundredths as decimals"), Strand::Decimals, [Some(4), Some(4)], &["decimal-place-value"], &[
        kind("tenths", "a=[1..9,11..39] b=10", "b=10 a%10>0", &[
            ask(&[AS_DECIMAL])
                .means("{a}/{b} as a decimal", Places("r"))
                .hint(AFTER_POINT)
                .working(&[msg!("Ten tenths make one whole. Here the ones are {a//10} and the tenths {a%10}: {r}.")])
                .slips(&[("a/100", msg!("That has hundredths, but these are tenths."))]),
        ]).also(&["decimals {a}/{b} = ?"]),
        kind("hundredths", "a=[1..9,11..99] b=100", "b=100 a%10>0", &[
            ask(&[AS_DECIMAL])
                .means("{a}/{b} as a decimal", Places("r"))
                .hint(AFTER_POINT)
                .working(&[msg!("Ten hundredths make a tenth. Here the tenths are {a//10%10} and the hundredths {a%10}: {r}.")])
                .slips(&[("a/10", msg!("That has tenths, but these are hundredths."))]),
        ]).also(&["decimals {a}/{b} = ?"]),
    ]),
    topic("halves-quarters-as-decimals", msg!("halves and quarters as decimals"), Strand::Decimals, [Some(4), Some(4)], &["decimal-fractions", "equal-fractions"], &[
        kind("", "b=[2,4,4] a=1..b-1 c=1..9", "b=[2,4] a<b", &[
            ask(&[AS_DECIMAL])
                .means("{a}/{b} as a decimal", Line("0 1/4 1/2 3/4 1 r"))
                .hint(msg!("One whole is 100 hundredths. How many of those are in this fraction?"))
                .working(&[msg!("{a}/{b} of 100 is {100*a/b}, so {a}/{b} = {100*a/b}/100 = {r}.")])
                .slips(&[("a+b/10", TOP_POINT_BOTTOM)]),
            ask(&[msg!("Write {c} + {a}/{b} as a decimal.")])
                .means("{c+a/b} + 0 as a decimal", Line("c c+1/4 c+1/2 c+3/4 c+1 r"))
                .hint(msg!("The whole number goes before the point. Change the fraction into hundredths."))
                .working(&[msg!("{a}/{b} = {100*a/b}/100 = {a/b}, and {c} + {a/b} = {r}.")])
                .slips(&[("c+a/10+b/100", TOP_POINT_BOTTOM)]),
        ]).also(&["decimals {a}/{b} = ?"]),
    ]),
    topic("compare-decimals", msg!("comparing decimals"), Strand::Decimals, [Some(4), Some(4)], &["decimal-place-value", "compare-to-1000"], &[
        kind("shorter-is-bigger", "a=0..9 x=a+(2..9)/10 y=a+(11..89)/100", "x//1=y//1 x>y x*10%1=0 y*10%1>0", COMPARE_DECIMALS),
        kind("other", "a=0..9 x=a+[(1..9)/10,(1..99)/100] y=a+(1..99)/100", "x!=y x>0 y>0", COMPARE_DECIMALS),
    ]),
    topic("round-decimal-to-whole", msg!("rounding to a whole number"), Strand::Decimals, [Some(4), Some(4)], &["compare-decimals", "round-whole-numbers"], &[
        kind("", "x=(11..499)/10", "x%1>0 x>0", &[
            ask(&[msg!("Round {x} to the nearest whole number.")])
                .means("round {x} to nearest 1", Line("x//1 x//1+1/2 x//1+1 x"))
                .hint(msg!("Which whole number is nearer, below it or above it? Half way rounds up.")),
        ]),
    ]),
    topic("metric-units", msg!("grams, metres and millilitres"), Strand::Measures, [Some(4), Some(3)], &["metres-and-centimetres", "times-10-and-100"], &[
        kind("", "a=2..9 b=[50*(1..19),5*(1..19)]", "b<1000", &[
            ask(&[msg!("How many grams is {a} kg {b} g?")])
                .means("{1000*a} + {b}", Bars("r; a#1000 b")).reply(Reply::In("g"))
                .hint(msg!("One kilogram is a thousand grams."))
                .working(&[msg!("{a} kg is {1000*a} g, and {1000*a} + {b} = {r}.")])
                .slips(&[("100*a+b", THOUSAND)]),
            ask(&[msg!("A walk is {a} km and {b} m long. How many metres is that?")])
                .means("{1000*a} + {b}", Bars("r; a#1000 b")).reply(Reply::In("m"))
                .hint(msg!("One kilometre is a thousand metres."))
                .working(&[msg!("{a} km is {1000*a} m, and {1000*a} + {b} = {r}.")])
                .slips(&[("100*a+b", THOUSAND)]),
        ]),
    ]),
    topic("units-of-time", msg!("changing units of time"), Strand::Time, [Some(4), Some(4)], &["time-facts", "multiply-tens"], &[
        kind("", "a=2..5 b=5*(1..11)", "b<60", &[
            ask(&[msg!("How many minutes is {a} hours and {b} minutes?")])
                .means("{a} * 60 + {b}", Bars("r; a#60 b")).reply(Reply::In("min"))
                .hint(msg!("An hour has 60 minutes. Change the hours first."))
                .slips(&[("100*a+b", HOUR)]),
            ask(&[msg!("A song lasts {a} minutes and {b} seconds. How many seconds is that?")])
                .means("{a} * 60 + {b}", Bars("r; a#60 b")).reply(Reply::In("s"))
                .hint(msg!("A minute has 60 seconds. Change the minutes first."))
                .slips(&[("100*a+b", msg!("You counted 100 seconds in a minute, but it has 60."))]),
        ]),
    ]),
    topic("clock-24-hours", msg!("times after midday"), Strand::Time, [Some(4), Some(2)], &["time-from-words", "add-within-20"], &[
        kind("to-24", "t=60*(6..10)+5*(1..11)", "t>=60 t<720", &[
            ask(&[msg!("Write {t:time} pm as a 24-hour clock shows it.")])
                .means("{t} + 720", Line("720:time 1080:time 1380:time r:time")).reply(Reply::Clock)
                .hint(msg!("After midday, the hours go on counting: 13, 14, 15."))
                .working(&[msg!("Add 12 to the hours: {t//60} + 12 = {r//60}. So it is {r:time}.")])
                .slips(&[("t+600", TWELVE),
                    ("t", msg!("On a 24-hour clock, that is in the morning."))]),
        ]),
        kind("to-12", "t=60*(13..17)+5*(1..11)", "t>=780 t<1440", &[
            ask(&[msg!("A 24-hour clock shows {t:time}. What time in the afternoon is that on a 12-hour clock?")])
                .means("{t} - 720", Line("720:time 1080:time t:time")).reply(Reply::Clock)
                .hint(msg!("After midday, a clock with hands starts again from 1."))
                .working(&[msg!("Take 12 from the hours: {t//60} − 12 = {r//60}. So it is {r:time}.")])
                .slips(&[("t-600", TWELVE)]),
        ]),
    ]),
    topic("perimeter-of-rectangle", msg!("perimeter of a rectangle"), Strand::Measures, [Some(4), Some(3)], &["perimeter-from-sides", "doubles-to-20"], &[
        kind("", "b=2..9 a=b+(1..9)", "", &[
            ask(&[msg!("A rectangle is {a} cm long and {b} cm wide. What is its perimeter in cm?")])
                .means("{a} + {b} + {a} + {b}", Bars("r; a b a b")).reply(Reply::In("cm"))
                .hint(AROUND)
                .working(&[msg!("It has two long sides and two short ones: {a} + {b} + {a} + {b} = {r}.")])
                .slips(&[("a*b", msg!("That is the area. For the perimeter, add the sides.")),
                    ("a+b", msg!("That is only two of the four sides."))]),
            ask(&[msg!("A square has sides of {a} cm. What is its perimeter in cm?")])
                .means("4 * {a}", Bars("r; 4#a")).reply(Reply::In("cm"))
                .hint(AROUND)
                .working(&[msg!("It has four equal sides: 4 × {a} = {r}.")])
                .slips(&[("a*a", msg!("That is the area. For the perimeter, add the sides."))]),
        ]),
    ]),
    topic("money-with-a-point", msg!("adding prices"), Strand::Money, [Some(4), Some(3)], &["money-large-and-small-units", "add-three-digits"], &[
        kind("", "x=(21..99)/20 y=(21..79)/20", "x%1>0 y%1>0 x>0 y>0", &[
            ask(&[
                msg!("A pen costs £{x:money} and a pad costs £{y:money}. How many pounds is that in all?"),
                msg!("{boy} spends £{x:money} and has £{y:money} left. How many pounds did he have at first?"),
            ])
                .means("{x} + {y}", Places("x y r")).reply(Reply::Money)
                .hint(msg!("Put the two amounts together. It may help to count in pence."))
                .working(&[msg!("In pence, {100*x} + {100*y} = {100*r}. That is £{r:money}.")])
                .slips(&[("100*r", msg!("That is in pence. Give it in pounds, with a point.")),
                    ("r-1", msg!("That is £1 short. Every 100p makes another pound."))]),
        ]),
    ]),
    topic("change-with-a-point", msg!("change in pounds and pence"), Strand::Money, [Some(4), Some(3)], &["money-with-a-point", "change-in-whole-units", "bonds-to-100"], &[
        kind("", "a=[5,10,20] x=a-(21..79)/20", "x%1>0 x<a x>0", &[
            ask(&[
                msg!("A book costs £{x:money}. You pay with £{a}. How many pounds of change do you get?"),
                msg!("{girl} has £{x:money}. A game costs £{a}. How many more pounds does she need?"),
            ])
                .means("{a} - {x}", Jumps("x:money x//1+1 a")).reply(Reply::Money)
                .hint(msg!("Count up to the next whole pound, and then count the rest."))
                .working(&[msg!("{100-x%1*100}p takes you to £{x//1+1}, and £{a-x//1-1} more to £{a}. That is £{r:money}.")])
                .slips(&[("r+1", msg!("That is £1 too much. The pence have already made up one pound."))]),
        ]),
    ]),
    topic("story-two-step-add", msg!("stories: two steps, adding and taking away"), Strand::Stories, [Some(4), Some(2)], &["story-difference", "add-three-digits", "subtract-three-digits"], &[
        kind("", "a=150..480 b=21..79 c=21..69", "b+c<a", &[
            ask(&[msg!("A train has {a} people on it. {b} get off and {c} get on. How many are on it now?")])
                .means("{a} - {b} + {c}", Jumps("a a-b r"))
                .hint(msg!("Take away those who get off. Then add those who get on."))
                .slips(&[("a-b", ONE_STEP)]),
            ask(&[msg!("A baker makes {a} rolls. She sells {b}, and later {c} more. How many are left?")])
                .means("{a} - ({b} + {c})", Bars("a; b c r"))
                .hint(msg!("Find how many she sells in all. Then take those away."))
                .slips(&[("a-b", ONE_STEP)]),
            ask(&[msg!("{boy} wins {b} points, loses {c} and ends with {a}. How many did he start with?")])
                .means("{a} + {c} - {b}", Jumps("a a+c r"))
                .hint(msg!("Work backwards: give back what he lost, and take off what he won."))
                .slips(&[("a+b-c", msg!("You went forwards, but {a} is where he ends."))]),
        ]),
    ]),
    topic("story-two-step-mixed", msg!("stories: two steps, with times"), Strand::Stories, [Some(4), Some(2)], &["story-share-or-group", "story-difference", "tables-6-7-9"], &[
        kind("", "a=3..9 b=[4,5,6,8] c=2..9", "c<a*b", &[
            ask(&[msg!("{boy} buys {a} boxes of {b} eggs and breaks {c} eggs. How many are left whole?")])
                .means("{a} * {b} - {c}", Bars("a#b; r ~c"))
                .hint(msg!("First find how many he buys. Then take away the broken ones."))
                .slips(&[("a*b", ONE_STEP)]),
            ask(&[msg!("{a} tables of {b} are full, and {c} people are left standing. How many people are there?")])
                .means("{a} * {b} + {c}", Bars("r; a#b c"))
                .hint(msg!("First find how many are sitting. Then add those who stand."))
                .slips(&[("a*b", ONE_STEP)]),
            ask(&[msg!("Each of {a} bags has {b} red beads and {c} blue ones. How many beads are there in all?")])
                .means("({b} + {c}) * {a}", Bars("r; a#b+c"))
                .hint(msg!("First find how many are in one bag. Then multiply by the number of bags."))
                .slips(&[("b+c", ONE_STEP)]),
        ]),
    ]),
];
