//! The topics that England teaches in year 5.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, ask, kind, sum, topic};
use crate::text::msg;

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("place-to-a-million", msg!("numbers to a million"), Strand::PlaceValue, [Some(5), Some(4)], &["place-to-10000"], &[
        kind("", "a=1000*[100*(1..9)+(1..9),21..99,10*(11..99)]+[10*(2..9),100*(1..9)+(1..9)]", "a>=10000 a<1000000", &[
            ask(&[DIGITS])
                .means("{a} + 0", Places("a"))
                .hint(msg!("Write the thousands first. Exactly three digits must follow them."))
                .working(&[msg!("It has {a//1000} thousands and {a%1000} more: {a//1000*1000} + {a%1000} = {a}.")])
                .slips(&[("a//1000*100+a%1000", NO_ZERO)]),
        ]),
    ]),
    topic("add-subtract-large", msg!("adding and taking away large numbers"), Strand::Adding, [Some(5), Some(4)], &["place-to-a-million", "add-four-digits", "subtract-four-digits"], &[
        kind("add", "a=12001..69999 b=2001..29999", "a+b<=1000000", &[sum("{a} + {b}", Places("a b r"))]),
        kind("subtract", "a=31001..99999 b=2001..29999", "a<=1000000 b<=a", &[sum("{a} - {b}", Places("a b r"))]),
    ]),
    topic("estimate-by-rounding", msg!("estimating"), Strand::PlaceValue, [Some(5), Some(4)], &["round-whole-numbers", "add-four-digits"], &[
        kind("", "a=4501..8999 b=1001..3499", "a%1000>0 b%1000>0 a>b+1000", &[
            ask(&[msg!("Round each number to the nearest 1000, then add: {a} + {b}")])
                .means("estimate {a} + {b} to nearest 1000", Bars("r; (a+500)//1000*1000 (b+500)//1000*1000"))
                .hint(ESTIMATE)
                .working(&[msg!("{a} is near {(a+500)//1000*1000} and {b} is near {(b+500)//1000*1000}. Together they make {r}.")])
                .slips(&[("a+b", EXACT)]),
            ask(&[msg!("Round each number to the nearest 1000, then take away: {a} − {b}")])
                .means("estimate {a} - {b} to nearest 1000", Bars("(a+500)//1000*1000; (b+500)//1000*1000 r"))
                .hint(ESTIMATE)
                .working(&[msg!("{a} is near {(a+500)//1000*1000} and {b} is near {(b+500)//1000*1000}. Their difference is {r}.")])
                .slips(&[("a-b", EXACT)]),
        ]),
    ]),
    topic("sequence-find-the-step", msg!("finding the step of a pattern"), Strand::PlaceValue, [Some(5), Some(4)], &["count-in-steps", "missing-within-100"], &[
        kind("up", "d=[6,7,9,11..25] a=2..40 b=a+d c=b+d", "b>a c-b=b-a", &[
            ask(&[NEXT])
                .means("{c} + {b-a}", Jumps("a b c r"))
                .hint(STEP)
                .working(&[UP]),
        ]),
        kind("down", "d=6..19 a=3*d+(2..50) b=a-d c=b-d", "a>b a-b=b-c c>=a-b", &[
            ask(&[NEXT])
                .means("{c} - {a-b}", Jumps("a b c r"))
                .hint(STEP)
                .working(&[msg!("The numbers go down by {a-b} each time: {c} − {a-b} = {r}.")])
                .slips(&[("b", WRONG_WAY)]),
        ]),
    ]),
    topic("multiples", msg!("multiples"), Strand::Multiplying, [Some(5), Some(4)], &["divide-by-6-7-9", "odd-and-even"], &[
        kind("yes", "b=3..9 a=b*(3..12)", "b>0 a%b=0", &[
            ask(&[MULTIPLE])
                .means("is {a} a multiple of {b}", Jumps("a-2*b a-b a"))
                .hint(IN_TABLE)
                .working(&[msg!("{a/b} × {b} = {a}, so {a} is a multiple of {b}.")]),
        ]),
        kind("no", "b=3..9 a=b*(3..11)+(1..b-1)", "b>0 a%b>0", &[
            ask(&[MULTIPLE])
                .means("is {a} a multiple of {b}", Line("a//b*b a//b*b+b a"))
                .hint(IN_TABLE)
                .working(&[msg!("{a//b} × {b} = {a//b*b} and {a//b+1} × {b} = {a//b*b+b}. {a} is between them, so it is not a multiple of {b}.")]),
        ]),
    ]),
    topic("all-factors", msg!("listing factors"), Strand::Multiplying, [Some(5), Some(5)], &["multiples", "missing-in-tables"], &[
        kind("", "a=[6,8,10,12,14,15,16,18,20,21,22,24,25,27,28,30,32,35]", "a>1 a<=100", &[
            ask(&[msg!("List every factor of {a}.")])
                .means("factors of {a}", Groups("least(a)#a/least(a)")).reply(Reply::List)
                .hint(msg!("Factors come in pairs that multiply to make the number.")),
        ]),
    ]),
    topic("common-factors", msg!("common factors"), Strand::Multiplying, [Some(5), Some(5)], &["all-factors"], &[
        kind("", "d=2..9 a=d*(2..5) b=d*(3..8)", "a!=b max(a,b)<=100 min(a,b)>0", &[
            ask(&[msg!("What is the biggest factor of both {a} and {b}?")])
                .means("gcd of {a}; {b}", Bars("a/r#r; b/r#r"))
                .hint(msg!("Try the factors of the smaller number, from its biggest down."))
                .working(&[msg!("{r} goes into both: {a/r} × {r} = {a} and {b/r} × {r} = {b}."),
                    msg!("Nothing bigger does, since only 1 goes into both {a/r} and {b/r}.")]),
        ]).also(&["gcd {a} {b}"]),
    ]),
    topic("primes-to-100", msg!("primes to 100"), Strand::Multiplying, [Some(5), None], &["all-factors"], &[
        kind("yes", "a=11..97", "a>1 a<=100 least(a)=a", &[
            ask(&[PRIME])
                .means("is {a} prime", Groups("a//7#7 a%7")).reply(Reply::YesOr(&[("prime", true)]))
                .hint(TRY_PRIMES),
        ]).also(&["prime {a}"]),
        kind("no", "a=2*(4..49)+1", "a>1 a<=100 least(a)<a", &[
            ask(&[PRIME])
                .means("is {a} prime", Bars("a; least(a)#a/least(a)")).reply(Reply::YesOr(&[("prime", true)]))
                .hint(TRY_PRIMES),
        ]).also(&["prime {a}"]),
    ]),
    topic("squares-and-cubes", msg!("squares and cubes"), Strand::Multiplying, [Some(5), None], &["two-digits-times-one", "tables-6-7-9"], &[
        kind("square", "a=3..12", "", &[
            ask(&[msg!("What is {a} squared?")])
                .means("{a} * {a}", Bars("r; a#a"))
                .hint(msg!("Multiply the number by itself."))
                .working(&["{a}² = {a} × {a} = {r}."])
                .slips(&[("2*a", msg!("You doubled it."))]),
        ]),
        kind("cube", "a=[2,3,4,5,6,10]", "", &[
            ask(&[msg!("What is {a} cubed?")])
                .means("{a} * {a} * {a}", Bars("r; a#a*a"))
                .hint(msg!("Multiply the number by itself, and then by itself again."))
                .working(&["{a}³ = {a} × {a} × {a} = {a*a} × {a} = {r}."])
                .slips(&[("3*a", msg!("You multiplied it by 3."))]),
        ]),
    ]),
    topic("long-multiplication", msg!("long multiplication"), Strand::Multiplying, [Some(5), Some(3)], &["three-digits-times-one", "add-four-digits"], &[
        kind("", "a=23..299 b=12..39 ?b%10>0 ?a%10>0", "min(a,b)<100 max(a,b)<10000", &[sum("{a} * {b}", Bars("r; a*(b//10*10) a*(b%10)"))]),
    ]),
    topic("remainders", msg!("remainders"), Strand::Multiplying, [Some(5), Some(4)], &["divide-by-6-7-9", "subtract-across-ten"], &[
        kind("", "b=3..9 a=b*(3..9)+(1..b-1)", "b>0 b<=12 a<10000 a%b>0", &[
            ask(&[msg!("Divide {a} by {b}, and give the remainder too.")])
                .means("{a} / {b} with a remainder", Groups("a//b#b ~a%b")).reply(Reply::Remainder)
                .hint(msg!("Find the most {b}s that fit. What is left over is the remainder.")),
        ]).also(&["calc {a} / {b}"]),
    ]),
    topic("short-division", msg!("short division"), Strand::Multiplying, [Some(5), Some(4)], &["remainders", "place-to-10000"], &[
        kind("", "b=3..9 a=b*(23..399)", "b>0 b<=12 a%b=0 a<10000", &[sum("{a} / {b}", Bars("a; b#r"))]),
    ]),
    topic("mixed-and-improper", msg!("mixed numbers and improper fractions"), Strand::Fractions, [Some(5), Some(4)], &["add-like-fractions", "remainders"], &[
        kind("to-mixed", "b=2..6 a=b*(1..3)+(1..b-1)", "b>1 a>b gcd(a,b)=1", &[
            ask(&[msg!("Write {a}/{b} as a mixed number.")])
                .means("{a}/{b} as a mixed number", Shaded("a b")).reply(Reply::Mixed)
                .hint(msg!("It takes {b} parts to make one whole. How many wholes can you make?"))
                .working(&[msg!("{a//b} × {b} = {a//b*b}, with {a%b} left over. So {a}/{b} = {a//b} + {a%b}/{b}.")]),
        ]),
        kind("to-fraction", "c=1..3 b=2..6 a=1..b-1", "a<b gcd(a,b)=1", &[
            ask(&[msg!("Write {c} {a}/{b} as an improper fraction.")])
                .means("{c} {a}/{b} as an improper fraction", Shaded("c*b+a b"))
                .hint(msg!("Each whole has {b} parts. Count all the parts."))
                .working(&[msg!("{c} × {b} + {a} = {c*b+a}, so it is {c*b+a}/{b}.")])
                .slips(&[("(c+a)/b", msg!("You counted each whole as just one part."))]),
        ]),
    ]),
    topic("compare-related-fractions", msg!("comparing fractions"), Strand::Fractions, [Some(5), Some(3)], &["compare-simple-fractions", "equal-fractions"], &[
        kind("", "b=2..5 d=b*(2..3) a=1..b-1 c=1..d-1", "b>0 d>b d%b=0 a*d!=b*c", &[
            ask(&[BIGGER_FRACTION])
                .means("largest of {a}/{b}; {c}/{d}", Shaded("a b; c d"))
                .hint(msg!("Cut the bigger parts up, so that both fractions have the same bottom."))
                .working(&[msg!("{a}/{b} = {a*d/b}/{d}. Now compare the tops: {a*d/b} {a*d/b-c:sign} {c}, so {a}/{b} {a*d/b-c:sign} {c}/{d}.")])
                .slips(&[("min(a/b,c/d)", SMALLER)]),
        ]),
    ]),
    topic("add-related-fractions", msg!("related fractions"), Strand::Fractions, [Some(5), Some(3)], &["add-like-fractions", "equal-fractions"], &[
        kind("add", "b=2..5 d=b*(2..3) a=1..b-1 c=1..d-1 ?a/b+c/d<=1 ?gcd(a,b)*gcd(c,d)=1", "min(b,d)>0 max(b,d)%min(b,d)=0", &[sum("{a}/{b} + {c}/{d}", Shaded("a b; c d; r*d d"))]),
        kind("subtract", "b=2..5 d=b*(2..3) a=1..b-1 c=1..d-1 ?gcd(a,b)*gcd(c,d)=1", "min(b,d)>0 max(b,d)%min(b,d)=0 a/b>c/d", &[sum("{a}/{b} - {c}/{d}", Shaded("a b; c d; r*d d"))]),
    ]),
    topic("fraction-times-whole", msg!("a fraction times a whole number"), Strand::Fractions, [Some(5), Some(5)], &["mixed-and-improper"], &[
        kind("", "c=2..5 b=[3,5,7,8,9] a=1..3 ?gcd(a,b)=1", "a<b", &[
            sum("{c} * {a}/{b}", Shaded("a b; a*c b")),
            sum("{a}/{b} * {c}", Shaded("a b; a*c b")),
        ]),
    ]),
    topic("add-subtract-decimals", msg!("adding and taking away decimals"), Strand::Decimals, [Some(5), Some(4)], &["decimal-place-value", "add-three-digits", "subtract-three-digits"], &[
        kind("add", "x=(11..99)/10 y=(11..499)/[10,100] ?x%1>0 ?y%1>0", "x%1+y%1>0 min(x,y)>0 x*100%1+y*100%1=0", &[sum("{x} + {y}", Places("x y r"))]),
        kind("subtract", "x=(31..199)/10 y=(11..299)/[10,100] ?y%1>0", "x%1+y%1>0 y>0 x>y x*100%1+y*100%1=0", &[sum("{x} - {y}", Places("x y r"))]),
    ]),
    topic("decimals-by-10-100-1000", msg!("decimals by 10, 100 and 1000"), Strand::Decimals, [Some(5), Some(5)], &["decimal-place-value", "times-10-and-100"], &[
        kind("multiply", "x=(11..999)/[10,100] b=[10,100,1000]", "b=[10,100,1000] x%1>0 x>0", &[sum("{x} * {b}", Places("x r"))]),
        kind("divide", "b=[10,100,1000] x=(11..999)/[1,10] ?x/b*1000%1=0", "b=[10,100,1000] x>0 x/b%1>0", &[sum("{x} / {b}", Places("x r"))]),
    ]),
    topic("round-to-decimal-places", msg!("rounding to tenths"), Strand::Decimals, [Some(5), Some(6)], &["round-decimal-to-whole"], &[
        kind("", "x=(101..1999)/100", "x*10%1>0 x>0", &[
            ask(&[msg!("Round {x} to one decimal place.")])
                .means("round {x} to 1 decimal place", Line("x*10//1/10 x*10//1/10+1/20 x*10//1/10+1/10 x"))
                .hint(msg!("Which tenth is nearer, below it or above it? Half way rounds up.")),
        ]),
    ]),
    topic("percent-forms", msg!("per cent"), Strand::Decimals, [Some(5), Some(6)], &["halves-quarters-as-decimals"], &[
        kind("from-fraction", "b=[2,4,5,10,20,25,50] a=1..b-1 ?gcd(a,b)=1", "b>0 100%b=0", &[
            ask(&[msg!("Write {a}/{b} as a percentage.")])
                .means("{a}/{b} as a percentage", Bars("100; r ~100-r"))
                .hint(PER_CENT)
                .working(&[msg!("Multiply the top and the bottom by {100/b}: {a}/{b} = {r}/100 = {r}%.")])
                .slips(&[("a", msg!("That is just the top number. The bottom must be 100 first."))]),
        ]).also(&["percent {a}/{b} = ?%"]),
        kind("from-decimal", "x=[(1..9)/10,(1..99)/100]", "x>0", &[
            ask(&[msg!("Write {x} as a percentage.")])
                .means("{x} as a percentage", Places("x"))
                .hint(PER_CENT)
                .working(&[msg!("{x} is {r} hundredths, so it is {r}%.")])
                .slips(&[("10*x", msg!("You counted tenths, not hundredths."))]),
        ]).also(&["percent {x} = ?%"]),
    ]),
    topic("metric-units-with-decimals", msg!("changing units, with decimals"), Strand::Measures, [Some(5), Some(5)], &["metric-units", "decimals-by-10-100-1000"], &[
        kind("to-larger", "a=50*(3..99)", "a%1000>0", &[
            ask(&[msg!("A jug holds {a} ml. How many litres is that?")])
                .means("{a} / 1000 as a decimal", Places("a r")).reply(Reply::In("L"))
                .hint(msg!("A litre is a thousand millilitres, so there are fewer litres: divide."))
                .working(&[msg!("{a} ÷ 1000 = {r}. Each digit moves three places to the right.")])
                .slips(&[("1000*a", TO_LARGER),
                    ("a/100", THOUSAND)]),
            ask(&[msg!("A parcel weighs {a} g. How many kilograms is that?")])
                .means("{a} / 1000 as a decimal", Places("a r")).reply(Reply::In("kg"))
                .hint(msg!("A kilogram is a thousand grams, so there are fewer kilograms: divide."))
                .working(&[msg!("{a} ÷ 1000 = {r}. Each digit moves three places to the right.")])
                .slips(&[("1000*a", TO_LARGER),
                    ("a/100", THOUSAND)]),
        ]),
        kind("to-smaller", "x=(21..199)/20", "x%1>0 x>0", &[
            ask(&[msg!("A path is {x} km long. How many metres is that?")])
                .means("{x} * 1000", Places("x r")).reply(Reply::In("m"))
                .hint(msg!("A kilometre is a thousand metres, so there are more metres: multiply."))
                .working(&[msg!("{x} × 1000 = {r}. Each digit moves three places to the left.")])
                .slips(&[("x/1000", TO_SMALLER),
                    ("100*x", THOUSAND)]),
            ask(&[msg!("A ribbon is {x} m long. How many centimetres is that?")])
                .means("{x} * 100", Places("x r")).reply(Reply::In("cm"))
                .hint(msg!("A metre is a hundred centimetres, so there are more centimetres: multiply."))
                .working(&[msg!("{x} × 100 = {r}. Each digit moves two places to the left.")])
                .slips(&[("x/100", TO_SMALLER)]),
        ]),
    ]),
    topic("area-of-rectangle", msg!("area of a rectangle"), Strand::Measures, [Some(5), Some(5)], &["perimeter-of-rectangle", "two-digits-times-one"], &[
        kind("", "b=3..8 a=b+(2..12)", "", &[
            ask(&[
                msg!("A rectangle is {a} m long and {b} m wide. What is its area in square metres?"),
                msg!("A floor is {a} m by {b} m. How many square metres of carpet cover it?"),
            ])
                .means("{a} * {b}", Groups("b#a")).reply(Reply::In("m²"))
                .hint(msg!("Think of {b} rows with {a} squares in each: multiply."))
                .slips(&[("2*a+2*b", msg!("That is the perimeter. The area counts the squares inside."))]),
        ]),
    ]),
    topic("price-of-one", msg!("finding the price of one"), Strand::Algebra, [Some(5), Some(6)], &["story-times-as-many", "short-division"], &[
        kind("", "a=3..8 c=2..9 b=a*(3..15)", "a>0 b%a=0 a!=c", &[
            ask(&[
                msg!("{a} tickets cost £{b}. How many pounds do {c} tickets cost?"),
                msg!("{girl} wants {c} plants. The shop sells {a} for £{b}, each at the same price. How many pounds does she pay?"),
            ])
                .means("{b} / {a} * {c}", Bars("a#b/a; c#b/a")).reply(Reply::Money)
                .hint(msg!("Find the price of one first."))
                .working(&[msg!("One costs {b} ÷ {a} = {b/a}, so {c} cost {c} × {b/a} = {r}.")])
                .slips(&[("b/a", ONE_STEP),
                    ("b*c", msg!("£{b} is the price of {a}, not of one."))]),
        ]),
    ]),
    topic("story-remainder", msg!("stories: what to do with a remainder"), Strand::Stories, [Some(5), Some(4)], &["remainders", "story-share-or-group"], &[
        kind("up", "b=4..9 a=b*(3..9)+(2..b-1)", "b>0 a%b>0", &[
            ask(&[
                msg!("A boat takes {b} people. How many boats do {a} people need?"),
                msg!("{boy} must pack all of his {a} books, {b} to a box. How many boxes does he need?"),
            ])
                .means("{a//b} + 1", Groups("a//b#b ~a%b"))
                .hint(msg!("Divide, and then think about those that are left over."))
                .working(&[msg!("{a//b} × {b} = {a//b*b}, with {a%b} left over. Those need one more, which makes {r}.")])
                .slips(&[("a//b", msg!("That leaves {a%b} with no place."))]),
        ]),
        kind("down", "b=4..9 a=b*(3..9)+(2..b-1)", "b>0 a%b>0", &[
            ask(&[
                msg!("A farmer has {a} eggs. A box holds {b}. How many boxes can she fill right up?"),
                msg!("A kite costs £{b}. How many kites can {girl} buy with £{a}?"),
            ])
                .means("{a//b} + 0", Groups("a//b#b ~a%b"))
                .hint(msg!("Divide, and then think about those that are left over."))
                .working(&[msg!("{r} × {b} = {r*b}, with {a%b} left over. One more would take {b}, so the answer is {r}.")])
                .slips(&[("r+1", msg!("{r+1} would take {r*b+b}, and there are only {a}."))]),
        ]),
    ]),
];
