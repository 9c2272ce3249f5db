//! The topics that England teaches in year 6, and one that only France does.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, ask, kind, sum, topic};
use crate::text::msg;

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("place-in-millions", msg!("place value in millions"), Strand::PlaceValue, [Some(6), Some(5)], &["place-to-a-million"], &[
        kind("", "a=1023456..9876543 d=a//[1000,10000,100000,1000000]%10", "d>1 occurs(a,d)=1", &[
            ask(&[WORTH])
                .means("value of {d} in {a}", Places("a"))
                .hint(msg!("Split it into millions, thousands and ones, with three digits in each group."))
                .working(&[msg!("Millions: {a//1000000}. Thousands: {a//1000%1000}. Ones: {a%1000}."),
                    msg!("The {d} stands for {d} lots of {r/d:grouped}, which is {r:grouped}.")]),
        ]),
    ]),
    topic("below-zero", msg!("below zero"), Strand::Adding, [Some(6), None], &["count-below-zero", "subtract-across-ten"], &[
        kind("down", "a=1..20 b=a+(2..18)", "a<b b<=100", &[
            sum("{a} - {b}", Jumps("a 0 r"))
                .hint(msg!("Go down to 0 first, and then keep going."))
                .working(&[msg!("Take away {a} to reach 0. There is {b-a} more to take away, so you reach {r}.")])
                .slips(&[("0-r", NO_MINUS)]),
        ]),
        kind("up", "x=0-(2..15) b=3..20", "x<0 x>=0-100 x%1=0 b<=100", &[sum("{x} + {b}", Jumps("x min(0,r) r"))]),
    ]),
    topic("brackets", msg!("brackets"), Strand::Algebra, [Some(6), Some(4)], &["tables-6-7-9", "subtract-across-ten"], &[
        kind("", "b=3..19 a=b+(2..9) c=3..9", "b<=a a*c<=400", &[
            sum("({a} - {b}) * {c}", Bars("r; c#a-b"))
                .hint(BRACKETS).working(&[GAP_IN_BRACKETS]).slips(&[("a-b*c", NO_BRACKETS)]),
            sum("{c} * ({a} - {b})", Bars("r; c#a-b"))
                .hint(BRACKETS).working(&[GAP_IN_BRACKETS]).slips(&[("c*a-b", NO_BRACKETS)]),
            sum("({a} + {b}) * {c}", Bars("r; c#a+b"))
                .hint(BRACKETS).working(&[SUM_IN_BRACKETS]).slips(&[("a+b*c", NO_BRACKETS)]),
            sum("{c} * ({a} + {b})", Bars("r; c#a+b"))
                .hint(BRACKETS).working(&[SUM_IN_BRACKETS]).slips(&[("c*a+b", NO_BRACKETS)]),
        ]),
    ]),
    topic("order-of-operations", msg!("order of operations"), Strand::Algebra, [Some(6), None], &["brackets", "divide-by-6-7-9"], &[
        kind("multiply", "a=2..60 b=2..9 c=2..9", "a+b*c<=200", &[sum("{a} + {b} * {c}", Bars("r; a b*c"))]),
        kind("subtract", "b=2..9 c=2..9 a=b*c+(2..40)", "a<=200 a>=b*c", &[sum("{a} - {b} * {c}", Bars("a; r b*c"))]),
        kind("divide", "a=2..40 c=2..9 b=c*(2..9)", "c>0 b%c=0 a+b<=200", &[sum("{a} + {b} / {c}", Bars("r; a b/c"))]),
    ]),
    topic("long-division", msg!("long division"), Strand::Multiplying, [Some(6), Some(6)], &["short-division", "long-multiplication"], &[
        kind("", "b=13..39 a=b*(12..199) ?b%10>0", "b>0 b<100 a%b=0 a<10000", &[
            sum("{a} / {b}", Bars("a; b*(r//100*100) b*(r//10%10*10) b*(r%10)"))
                .hint(msg!("Set it out as a long division. How many {b}s fit into the first digits?")),
        ]),
    ]),
    topic("common-multiples", msg!("common multiples"), Strand::Multiplying, [Some(6), Some(5)], &["multiples"], &[
        kind("", "a=2..9 b=a+(1..4)", "a>1 b<=12 b>a b%a>0", &[
            ask(&[msg!("What is the smallest number that is in both the {a} and the {b} times tables?")])
                .means("lcm of {a}; {b}", Bars("r/a#a; r/b#b"))
                .hint(msg!("Go up the {b} times table, until you meet a number of the {a} times table."))
                .working(&[msg!("Try {b}, {2*b} and so on. The first that {a} goes into is {r}: {r/a} × {a} = {r}.")]),
        ]),
    ]),
    topic("simplify-fractions", msg!("simplifying fractions"), Strand::Fractions, [Some(6), Some(6)], &["equal-fractions", "common-factors"], &[
        kind("", "d=2..5 e=2..6 b=d*e a=d*(1..e-1)", "a>0 a<b gcd(a,b)>1", &[
            ask(&[msg!("Write {a}/{b} in its simplest form.")])
                .means("{a}/{b} in its simplest form", Shaded("a b; a/gcd(a,b) b/gcd(a,b)")).reply(Reply::Lowest)
                .hint(msg!("Look for the biggest number that goes into both the top and the bottom."))
                .working(&[msg!("Divide both by {gcd(a,b)}: {a}/{b} = {a/gcd(a,b)}/{b/gcd(a,b)}.")])
                .slips(&[("a/gcd(a,b)/b", msg!("You divided only the top."))]),
        ]),
    ]),
    topic("add-unlike-fractions", msg!("unlike fractions"), Strand::Fractions, [Some(6), Some(6)], &["add-related-fractions", "common-multiples"], &[
        kind("add", "b=2..6 d=3..6 a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "min(b,d)>0", &[sum("{a}/{b} + {c}/{d}", Shaded("a b; c d; r*b*d/gcd(b,d) b*d/gcd(b,d)"))]),
        kind("subtract", "b=2..6 d=3..6 a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "min(b,d)>0 a/b>c/d", &[sum("{a}/{b} - {c}/{d}", Shaded("a b; c d; r*b*d/gcd(b,d) b*d/gcd(b,d)"))]),
    ]),
    topic("add-mixed-numbers", msg!("mixed numbers"), Strand::Fractions, [Some(6), Some(6)], &["add-unlike-fractions", "mixed-and-improper"], &[
        kind("add", "e=1..3 f=1..2 b=2..4 d=2..6 a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "a<b c<d", &[
            ask(&[msg!("Work out {e} {a}/{b} + {f} {c}/{d}.")])
                .means("{e} {a}/{b} + {f} {c}/{d}", Shaded("e*b+a b; f*d+c d")).reply(Reply::Mixed)
                .hint(msg!("Give the two fractions the same bottom. Add the wholes, and add the parts."))
                .working(&[msg!("The wholes make {e+f}, and the parts {a*lcm(b,d)/b}/{lcm(b,d)} + {c*lcm(b,d)/d}/{lcm(b,d)} = {(a/b+c/d)*lcm(b,d)}/{lcm(b,d)}."),
                    msg!("Together that is {r:mixed}.")])
                .slips(&[("e+f+(a+c)/(b+d)", msg!("You added the bottoms. Make them the same first."))]),
        ]).also(&["fractions {e} {a}/{b} + {c}/{d}", "fractions {e} {a}/{b} + {f} {c}/{d}"]),
        kind("subtract", "e=3..4 f=1..2 b=2..4 d=2..6 a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "a<b c<d", &[
            ask(&[msg!("Work out {e} {a}/{b} − {f} {c}/{d}.")])
                .means("{e} {a}/{b} - {f} {c}/{d}", Shaded("e*b+a b; f*d+c d")).reply(Reply::Mixed)
                .hint(msg!("Write each as one fraction, and give them the same bottom."))
                .working(&[msg!("{(e+a/b)*lcm(b,d)}/{lcm(b,d)} − {(f+c/d)*lcm(b,d)}/{lcm(b,d)} = {r*lcm(b,d)}/{lcm(b,d)}, which is {r:mixed}.")]),
        ]).also(&["fractions {e} {a}/{b} - {c}/{d}", "fractions {e} {a}/{b} - {f} {c}/{d}"]),
    ]),
    topic("multiply-fractions", msg!("multiplying fractions"), Strand::Fractions, [Some(6), None], &["fraction-times-whole", "simplify-fractions"], &[
        kind("", "b=2..5 d=2..6 a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "min(b,d)>0", &[sum("{a}/{b} * {c}/{d}", Shaded("c d; a*c b*d"))]),
    ]),
    topic("divide-fraction-by-whole", msg!("a fraction divided by a whole number"), Strand::Fractions, [Some(6), None], &["fraction-times-whole", "equal-fractions"], &[
        kind("", "b=[3,4,5,7] a=1..b-1 c=2..4 ?gcd(a,b*c)=1", "b>0 c>0", &[
            ask(&[msg!("What is {a}/{b} ÷ {c}?")])
                .means("({a}/{b}) / {c}", Shaded("a b; a b*c"))
                .hint(msg!("Cut each part into {c}. The new parts are {c} times smaller."))
                .working(&[msg!("Multiply the bottom by {c}: {b} × {c} = {b*c}. That gives {a}/{b*c}.")])
                .slips(&[("a*c/b", msg!("You multiplied the top, which makes it bigger."))]),
        ]).also(&["fractions ({a}/{b}) / {c}"]),
    ]),
    topic("decimal-times-whole", msg!("a decimal times a whole number"), Strand::Decimals, [Some(6), Some(4)], &["add-subtract-decimals", "three-digits-times-one"], &[
        kind("", "x=[(12..99)/10,(105..495)/100] b=3..9", "x%1>0 x>0 x*100%1=0", &[
            sum("{x} * {b}", Bars("r; b#x")),
            sum("{b} * {x}", Bars("r; b#x")),
        ]),
    ]),
    topic("decimal-division", msg!("division with decimals"), Strand::Decimals, [Some(6), Some(5)], &["short-division", "decimal-place-value"], &[
        kind("", "b=[2,4,5,8,3,6] x=b*(21..199)/20 ?x*10%1=0", "x%1>0 x>0 b>1 b<10 x/b*100%1=0", &[sum("{x} / {b}", Bars("x; b#r"))]),
    ]),
    topic("fraction-as-division", msg!("a fraction as a division"), Strand::Decimals, [Some(6), Some(6)], &["decimal-division", "halves-quarters-as-decimals"], &[
        kind("", "b=[5,8,8,20,25] a=1..b-1", "b>0 1000%b=0 gcd(a,b)=1", &[
            ask(&[AS_DECIMAL])
                .means("{a}/{b} as a decimal", Line("0 1 r"))
                .hint(msg!("Find an equal fraction with 10, 100 or 1000 at the bottom."))
                .working(&[msg!("Multiply the top and the bottom by {power(b)/b}: {a}/{b} = {power(b)*r}/{power(b)} = {r}.")])
                .slips(&[("a+b/10", TOP_POINT_BOTTOM),
                    ("b/a", msg!("You divided the bottom by the top."))]),
        ]).also(&["decimals {a}/{b} = ?"]),
    ]),
    topic("percent-of-amount", msg!("percentages of amounts"), Strand::Decimals, [Some(6), Some(6)], &["percent-forms", "fraction-of-amount"], &[
        kind("", "a=[10,20,25,30,50,75,15,35,5,60] b=20*(2..15)", "", &[
            ask(&[
                msg!("What is {a}% of {b}?"),
                msg!("A coat costs £{b}. A sale takes {a}% off. How many pounds are taken off?"),
            ])
                .means("{a}% of {b}", Bars("b; r ~b-r")).reply(Reply::Money)
                .hint(msg!("Start from an easy part of it, such as a half, a quarter or a tenth."))
                .slips(&[("b-r", msg!("That is the part that is left."))]),
        ]).also(&["percent {a}% of {b}"]),
    ]),
    topic("part-as-percent", msg!("a part as a percentage"), Strand::Decimals, [Some(6), Some(6)], &["percent-forms"], &[
        kind("", "b=[10,20,25,50] a=2..b-2", "b>0 100%b=0 a<b", &[
            ask(&[
                msg!("{a} of {b} pupils walk to school. What percentage is that?"),
                msg!("{boy} takes {b} shots and scores with {a}. What percentage of his shots score?"),
            ])
                .means("{a}/{b} as a percentage", Bars("b; a ~b-a"))
                .hint(msg!("Write it as a fraction, and then make the bottom a hundred."))
                .working(&[msg!("Multiply the top and the bottom by {100/b}: {a}/{b} = {r}/100 = {r}%.")])
                .slips(&[("a", msg!("That is {a} out of {b}, but a percentage is out of 100."))]),
        ]),
    ]),
    topic("scale-a-recipe", msg!("scaling a recipe"), Strand::Algebra, [Some(6), Some(4)], &["story-times-as-many", "three-digits-times-one", "divide-by-3-4-8"], &[
        kind("", "a=2..5 c=a*(2..4) b=50*(2..8)", "a>0 c%a=0", &[
            ask(&[
                msg!("Soup for {a} people takes {b} g of leeks. How many grams does it take for {c} people?"),
                msg!("{girl} wants {c} cakes. {a} cakes need {b} g of flour. How many grams does she need?"),
            ])
                .means("{c} / {a} * {b}", Bars("r; c/a#b")).reply(Reply::In("g"))
                .hint(msg!("How many times as many is {c} as {a}? The amount grows just as much."))
                .working(&[msg!("{c} is {c/a} times {a}, so it takes {c/a} × {b} = {r}.")])
                .slips(&[("b+c-a", msg!("You added, but the amount must be multiplied.")),
                    ("b*c", msg!("{b} g is for {a}, not for one."))]),
        ]),
    ]),
    topic("share-in-a-ratio", msg!("sharing in a ratio"), Strand::Algebra, [Some(6), None], &["scale-a-recipe", "fraction-of-amount"], &[
        kind("", "a=1..4 b=a+(1..3) c=(a+b)*(3..9) ?gcd(a,b)=1", "a>0 a<b c%(a+b)=0", &[
            ask(&[msg!("Share {c} beads in the ratio {a}:{b}. How many are in the bigger share?")])
                .means("{c} / ({a} + {b}) * {b}", Bars("~a#c/(a+b); b#c/(a+b)"))
                .hint(msg!("Count the equal parts in all, and find the size of one."))
                .working(&[msg!("There are {a} + {b} = {a+b} parts. One is {c} ÷ {a+b} = {c/(a+b)}, so {b} are {b} × {c/(a+b)} = {r}.")])
                .slips(&[("c-r", msg!("That is the other share."))]),
            ask(&[msg!("Red and blue tiles are in the ratio {a}:{b}. There are {c} in all. How many are red?")])
                .means("{c} / ({a} + {b}) * {a}", Bars("a#c/(a+b); ~b#c/(a+b)"))
                .hint(msg!("Count the equal parts in all, and find the size of one."))
                .working(&[msg!("There are {a} + {b} = {a+b} parts. One is {c} ÷ {a+b} = {c/(a+b)}, so red is {a} × {c/(a+b)} = {r}.")])
                .slips(&[("c-r", msg!("That is the other share."))]),
        ]),
    ]),
    topic("use-a-formula", msg!("using a formula"), Strand::Algebra, [Some(6), Some(6)], &["brackets"], &[
        kind("", "a=2..9 b=2..15 c=3..9", "", &[
            ask(&[
                msg!("Hiring a bike for n hours costs {a} × n + {b} pounds. How many pounds is it when n is {c}?"),
                msg!("What is {a} × n + {b} when n is {c}?"),
            ])
                .means("{a} * {c} + {b}", Bars("r; c#a b")).reply(Reply::Money)
                .hint(msg!("Put {c} in the place of n. Multiply before you add."))
                .working(&["{a} × {c} + {b} = {a*c} + {b} = {r}."])
                .slips(&[("a*(c+b)", msg!("You added before you multiplied."))]),
        ]),
    ]),
    topic("solve-for-a-letter", msg!("finding an unknown number"), Strand::Algebra, [Some(6), Some(4)], &["missing-in-tables", "missing-within-100"], &[
        kind("", "a=2..9 b=2..15 c=a*(2..9)+b", "a>0 c>b (c-b)%a=0", &[
            ask(&[
                msg!("{a} × n + {b} = {c}. What is n?"),
                msg!("I think of a number, multiply it by {a} and add {b}. I get {c}. What is my number?"),
            ])
                .means("({c} - {b}) / {a}", Bars("c; a#r b"))
                .hint(msg!("Undo the steps from the last one: take away, and then divide."))
                .slips(&[("c-b", ONE_STEP)]),
        ]),
    ]),
    topic("two-unknowns", msg!("two unknown numbers"), Strand::Algebra, [Some(6), Some(6)], &["solve-for-a-letter", "story-two-step-mixed"], &[
        kind("", "b=2*(1..6) a=b+2*(5..20)", "a>b (a-b)%2=0", &[
            ask(&[msg!("Two numbers add up to {a}, and one is {b} more than the other. What is the bigger one?")])
                .means("({a} - {b}) / 2 + {b}", Bars("r-b b; r-b"))
                .hint(msg!("Take the extra {b} away first. What is left is two equal parts."))
                .working(&[msg!("{a} − {b} = {a-b}, so the smaller is {a-b} ÷ 2 = {r-b}. The bigger is {r-b} + {b} = {r}.")])
                .slips(&[("r-b", msg!("That is the smaller one."))]),
            ask(&[msg!("{girl} and {boy} have {a} cards in all. {girl} has {b} more than {boy}. How many does {boy} have?")])
                .means("({a} - {b}) / 2", Bars("{girl}|r b; {boy}|r"))
                .hint(msg!("Take the extra {b} away first. What is left is two equal parts."))
                .slips(&[("a-b", ONE_STEP)]),
        ]),
    ]),
    topic("far-term-of-sequence", msg!("a far number of a pattern"), Strand::Algebra, [Some(6), Some(5)], &["sequence-find-the-step", "two-digits-times-one"], &[
        kind("", "a=2..9 e=3..7 b=a+e c=b+e d=[10,20,30,50] ?a!=e", "b>a c-b=b-a d>3", &[
            ask(&[msg!("A pattern goes {a}, {b}, {c} and so on. What is its {d}th number?")])
                .means("{a} + {d-1} * {b-a}", Jumps("a b c r"))
                .hint(msg!("Find the size of one jump. How many jumps are there after the first number?"))
                .working(&[msg!("There are {d-1} jumps of {b-a}: {a} + {d-1} × {b-a} = {a} + {(d-1)*(b-a)} = {r}.")])
                .slips(&[("r+b-a", msg!("That is one jump too many. The first number needs no jump.")),
                    ("d*(b-a)", msg!("That would be right if the pattern started at {b-a}."))]),
        ]),
    ]),
    topic("mean", msg!("the mean"), Strand::Algebra, [Some(6), None], &["short-division", "add-across-ten"], &[
        kind("", "a=3..19 b=3..19 c=3..19 d=3..19", "(a+b+c+d)%4=0", &[
            ask(&[
                msg!("What is the mean of {a}, {b}, {c} and {d}?"),
                msg!("In four games, {girl} scores {a}, {b}, {c} and {d}. What is her mean score?"),
            ])
                .means("mean of {a}; {b}; {c}; {d}", Bars("a b c d; 4#r"))
                .hint(msg!("Add them all up, and share the total equally."))
                .working(&[msg!("{a} + {b} + {c} + {d} = {4*r}, and {4*r} ÷ 4 = {r}.")]),
        ]),
    ]),
    topic("decimal-times-decimal", msg!("multiplying two decimals"), Strand::Decimals, [None, Some(6)], &["decimal-times-whole", "decimals-by-10-100-1000", "long-multiplication"], &[
        kind("", "x=(12..59)/10 y=(2..29)/10", "x%1>0 y%1>0 x>0 y>0", &[sum("{x} * {y}", Places("x y r"))]),
    ]),
];
