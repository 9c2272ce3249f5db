//! The topics that England teaches in year 3.

use super::phrases::*;
use crate::school::picture::Picture::*;
use crate::school::reply::Reply;
use crate::school::row::{Strand, Topic, ask, kind, sum, topic};
use crate::text::msg;

#[rustfmt::skip]
pub(super) const TOPICS: &[Topic] = &[
    topic("place-to-1000", msg!("place value to 1000"), Strand::PlaceValue, [Some(3), Some(2)], &["tens-and-ones"], &[
        kind("worth", "a=102..987 d=a//[10,100]%10", "a<1000 d>1 occurs(a,d)=1", &[
            ask(&[WORTH])
                .means("value of {d} in {a}", Places("a"))
                .hint(COLUMN),
        ]),
        kind("join", "a=2..9 b=2..9", "a<10 b<10", &[
            ask(&[msg!("Which number is {a} hundreds and {b} ones?")])
                .means("{100*a} + {b}", Places("r"))
                .hint(ZERO)
                .working(&[msg!("There are no tens: {100*a} + {b} = {r}.")])
                .slips(&[("10*a+b", NO_ZERO)]),
            ask(&[msg!("Which number is {a} hundreds and {b} tens?")])
                .means("{100*a} + {10*b}", Places("r"))
                .hint(ZERO)
                .working(&[msg!("There are no ones: {100*a} + {10*b} = {r}.")])
                .slips(&[("10*a+b", NO_ZERO)]),
        ]),
    ]),
    topic("compare-to-1000", msg!("comparing to 1000"), Strand::PlaceValue, [Some(3), Some(2)], &["compare-to-100", "place-to-1000"], &[
        kind("", "a=102..987 b=a//100*100+a%10*10+a//10%10 c=[a%100*10+a//100,102..987]", "a!=b b!=c a!=c c>99", &[
            ask(&[msg!("Which is smallest: {a}, {b} or {c}?")])
                .means("smallest of {a}; {b}; {c}", Places("a b c"))
                .hint(LEFT)
                .working(&[msg!("From the smallest: {r}, {a+b+c-r-max(a,b,c)}, {max(a,b,c)}.")]),
            ask(&[msg!("Which is biggest: {c}, {a} or {b}?")])
                .means("largest of {a}; {b}; {c}", Places("c a b"))
                .hint(LEFT)
                .working(&[msg!("From the biggest: {r}, {a+b+c-r-min(a,b,c)}, {min(a,b,c)}.")]),
        ]),
    ]),
    topic("ten-or-hundred-more", msg!("10 or 100 more or less"), Strand::PlaceValue, [Some(3), Some(2)], &["place-to-1000", "add-subtract-tens"], &[
        kind("more", "b=[10,100] a=100*(2..8)+[1..89,90..99]", "b=[10,100]", &[
            ask(&[msg!("What is {b} more than {a}?")])
                .means("{a} + {b}", Places("a r"))
                .hint(msg!("Make one jump of {b} forwards. The ones stay the same."))
                .working(&[msg!("{a} has {a//b} lots of {b}. One more makes {a//b+1}, so {a} + {b} = {r}.")])
                .slips(&[("a-b", WRONG_WAY),
                    ("a+110-b", msg!("You changed the wrong place."))]),
        ]),
        kind("less", "b=[10,100] a=100*(2..9)+[1..9,10..99]", "b=[10,100] a>b", &[
            ask(&[msg!("What is {b} less than {a}?")])
                .means("{a} - {b}", Places("a r"))
                .hint(msg!("Make one jump of {b} backwards. The ones stay the same."))
                .working(&[msg!("{a} has {a//b} lots of {b}. One fewer makes {a//b-1}, so {a} − {b} = {r}.")])
                .slips(&[("a+b", WRONG_WAY),
                    ("a-110+b", msg!("You changed the wrong place."))]),
        ]),
    ]),
    topic("count-in-steps", msg!("counting in steps"), Strand::PlaceValue, [Some(3), Some(2)], &["count-in-2-5-10", "place-to-1000"], &[
        kind("", "d=[3,4,8,50,100] a=d*(1..7) b=a+d c=b+d", "b-a=[3,4,8,50,100] c-b=b-a", &[
            ask(&[NEXT])
                .means("{c} + {b-a}", Jumps("a b c r"))
                .hint(STEP)
                .working(&[UP])
                .slips(&[("c+1", BY_ONE)]),
        ]),
    ]),
    topic("bonds-to-100", msg!("pairs that make 100"), Strand::Adding, [Some(3), Some(2)], &["bonds-to-next-ten", "missing-within-100"], &[
        kind("", "a=11..89", "a<=100", &[
            sum("{a} + ? = 100", Bars("100; a ~r"))
                .hint(UP_TO_A_TEN).working(&[TWO_JUMPS]).slips(&[("r+10", TEN_TOO_MANY)]),
            sum("? + {a} = 100", Bars("100; a ~r"))
                .hint(UP_TO_A_TEN).working(&[TWO_JUMPS]).slips(&[("r+10", TEN_TOO_MANY)]),
        ]),
    ]).mental(),
    topic("add-three-digits", msg!("adding with three digits"), Strand::Adding, [Some(3), Some(2)], &["add-across-ten", "ten-or-hundred-more"], &[
        kind("plain", "a=101..699 b=12..499", "a+b<=1000 carries(a,b)=0", &[sum("{a} + {b}", Places("a b r"))]),
        kind("regrouping", "a=101..699 b=12..499", "a+b<=1000", &[sum("{a} + {b}", Places("a b r"))]),
    ]),
    topic("subtract-three-digits", msg!("taking away with three digits"), Strand::Adding, [Some(3), Some(2)], &["subtract-across-ten", "ten-or-hundred-more"], &[
        kind("plain", "a=201..999 b=12..499", "a<=1000 b<=a carries(a-b,b)=0", &[sum("{a} - {b}", Places("a b r"))]),
        kind("regrouping", "a=201..999 b=12..499", "a<=1000 b<=a", &[sum("{a} - {b}", Places("a b r"))]),
    ]),
    topic("tables-3-4-8", msg!("the 3, 4 and 8 tables"), Strand::Multiplying, [Some(3), Some(2)], &["tables-2-5-10"], &[
        kind("3", "a=2..10 b=3", "b=3|a=3 b!=4 b!=8 max(a,b)<=12", &[sum("{a} * {b}", Groups("a#b"))]),
        kind("4", "a=2..10 b=4", "b=4|a=4 b!=3 b!=8 max(a,b)<=12", &[sum("{a} * {b}", Groups("a#b"))]),
        kind("8", "a=2..10 b=8", "b=8|a=8 b!=3 b!=4 max(a,b)<=12", &[sum("{a} * {b}", Bars("r; a#b"))]),
    ]).mental(),
    topic("divide-by-3-4-8", msg!("dividing by 3, 4 and 8"), Strand::Multiplying, [Some(3), Some(3)], &["tables-3-4-8", "divide-by-2-5-10"], &[
        kind("3", "b=3 a=b*(2..10)", "b=3 a%b=0 a/b<=12", &[sum("{a} / {b}", Groups("r#b"))]),
        kind("4", "b=4 a=b*(2..10)", "b=4 a%b=0 a/b<=12", &[sum("{a} / {b}", Groups("r#b"))]),
        kind("8", "b=8 a=b*(2..10)", "b=8 a%b=0 a/b<=12", &[sum("{a} / {b}", Bars("a; r#b"))]),
    ]).mental(),
    topic("multiply-tens", msg!("multiplying tens"), Strand::Multiplying, [Some(3), Some(3)], &["tables-3-4-8", "place-to-1000"], &[
        kind("", "a=[2,3,4,5,8] b=10*(2..9)", "min(a,b)<10 max(a,b)%10=0 max(a,b)<100", &[sum("{a} * {b}", Bars("r; a#b"))]),
    ]).mental(),
    topic("two-digits-times-one", msg!("two digits times one"), Strand::Multiplying, [Some(3), Some(3)], &["multiply-tens", "add-three-digits"], &[
        kind("", "a=13..59 b=[2,3,4,5,8]", "min(a,b)=[2,3,4,5,8] max(a,b)>12 max(a,b)<100", &[sum("{a} * {b}", Bars("r; b#a"))]),
    ]),
    topic("name-a-fraction", msg!("naming a fraction"), Strand::Fractions, [Some(3), Some(2)], &["halves-to-20"], &[
        kind("", "b=[3,4,5,6,8,10] a=2..b-1", "a<b gcd(a,b)=1", &[
            ask(&[
                msg!("A cake has {b} equal slices, and {a} are eaten. What fraction is eaten?"),
                msg!("A flag has {b} equal stripes. {a} of them are blue. What fraction is blue?"),
            ])
                .means("{a}/{b} as a fraction", Shaded("a b"))
                .hint(BOTTOM)
                .working(&[msg!("That is {a} out of {b} equal parts: {a}/{b}.")])
                .slips(&[("b/a", msg!("That is upside down: the number of all the parts goes at the bottom."))]),
            ask(&[msg!("A pizza has {b} equal slices, and {a} are eaten. What fraction is left?")])
                .means("{b-a}/{b} as a fraction", Shaded("b-a b"))
                .hint(BOTTOM)
                .working(&[msg!("{b} − {a} = {b-a}, so what is left is {b-a} out of {b}: {b-a}/{b}.")])
                .slips(&[("a/b", msg!("That is the part that was eaten."))]),
        ]),
    ]),
    topic("compare-simple-fractions", msg!("comparing simple fractions"), Strand::Fractions, [Some(3), Some(2)], &["name-a-fraction", "compare-to-20"], &[
        kind("same-top", "a=1 c=1 b=2..10 d=2..10", "a=1 c=1 b!=d min(b,d)>1", &[
            ask(&[BIGGER_FRACTION])
                .means("largest of {a}/{b}; {c}/{d}", Shaded("a b; c d"))
                .hint(msg!("Think of a cake. The more slices you cut, the smaller each slice is."))
                .working(&[msg!("1 slice out of {min(b,d)} is bigger than 1 out of {max(b,d)}, so 1/{min(b,d)} is bigger.")])
                .slips(&[("1/max(b,d)", msg!("A bigger bottom number makes smaller parts."))]),
        ]),
        kind("same-bottom", "b=4..10 d=b a=1..b-1 c=1..b-1", "b=d a!=c max(a,c)<b", &[
            ask(&[BIGGER_FRACTION])
                .means("largest of {a}/{b}; {c}/{d}", Shaded("a b; c d"))
                .hint(msg!("The parts are the same size, so see which has more of them."))
                .working(&[msg!("{max(a,c)} parts are more than {min(a,c)}, so {max(a,c)}/{b} is bigger.")])
                .slips(&[("min(a,c)/b", SMALLER)]),
        ]),
    ]),
    topic("add-like-fractions", msg!("like fractions"), Strand::Fractions, [Some(3), Some(2)], &["name-a-fraction", "subtract-within-10"], &[
        kind("add", "b=[5,7,8,9,10] d=b a=1..b-2 c=1..b-2 ?gcd(a+c,b)=1", "b=d b>0 a+c<=b", &[sum("{a}/{b} + {c}/{d}", Shaded("a b; c d; a+c b"))]),
        kind("subtract", "b=[5,7,8,9,10] d=b a=2..b-1 c=1..a-1 ?gcd(a-c,b)=1", "b=d b>0 c<=a", &[sum("{a}/{b} - {c}/{d}", Shaded("a b; c d; a-c b"))]),
    ]),
    topic("fraction-of-amount", msg!("fractions of an amount"), Strand::Fractions, [Some(3), Some(5)], &["unit-fraction-of-amount", "name-a-fraction", "divide-by-3-4-8"], &[
        kind("one-part", "a=1 b=[3,4,5,8,10] c=b*(3..10)", "a=1 b=[2,3,4,5,8,10] c%b=0 c<=100", &[
            ask(&[SHARE])
                .means("{a}/{b} of {c}", Groups("b#r"))
                .hint(PARTS)
                .working(&[ONE_PART]),
        ]).also(&["fractions {a}/{b} of {c}"]),
        kind("several-parts", "b=[3,4,5,8,10] a=2..b-1 c=b*(2..10)", "a>1 a<b b=[3,4,5,8,10] c%b=0 c<=100", &[
            ask(&[SHARE])
                .means("{a}/{b} of {c}", Bars("c; a#c/b ~b-a#c/b"))
                .hint(msg!("Share it into {b} equal parts, and take {a} of them."))
                .working(&[msg!("One part is {c} ÷ {b} = {c/b}, so {a} parts are {a} × {c/b} = {r}.")])
                .slips(&[("c/b", msg!("That is just one part. You need {a} of them."))]),
        ]).also(&["fractions {a}/{b} of {c}"]),
    ]),
    topic("metres-and-centimetres", msg!("metres and centimetres"), Strand::Measures, [Some(3), Some(2)], &["place-to-1000"], &[
        kind("", "a=2..9 b=[2..9,11..95]", "b<100", &[
            ask(&[
                msg!("How many centimetres is {a} m {b} cm?"),
                msg!("A rope is {a} m and {b} cm long. How long is it in centimetres?"),
            ])
                .means("{100*a} + {b}", Bars("r; a#100 b")).reply(Reply::In("cm"))
                .hint(msg!("One metre is a hundred centimetres."))
                .working(&[msg!("{a} m is {100*a} cm, and {100*a} + {b} = {r}.")])
                .slips(&[("10*a+b", msg!("You counted 10 cm in a metre, but it has 100.")),
                    ("a+b", msg!("Change the metres into centimetres before you add."))]),
        ]),
    ]),
    topic("perimeter-from-sides", msg!("perimeters"), Strand::Measures, [Some(3), Some(3)], &["add-across-ten"], &[
        kind("", "a=5..19 b=5..19 c=5..19", "2*max(a,b,c)<a+b+c", &[
            ask(&[msg!("A triangle has sides of {a} cm, {b} cm and {c} cm. What is its perimeter in cm?")])
                .means("{a} + {b} + {c}", Bars("r; a b c")).reply(Reply::In("cm"))
                .hint(AROUND),
            ask(&[msg!("A field has three sides, of {a} m, {b} m and {c} m. How many metres of fence go round it?")])
                .means("{a} + {b} + {c}", Bars("r; a b c")).reply(Reply::In("m"))
                .hint(msg!("The fence goes along every side, so add them all.")),
        ]),
    ]),
    topic("money-large-and-small-units", msg!("pounds and pence"), Strand::Money, [Some(3), Some(2)], &["money-totals", "place-to-1000"], &[
        kind("", "a=2..9 b=[2..9,5*(2..19)]", "b<100", &[
            ask(&[
                msg!("How many pence is £{a} and {b}p?"),
                msg!("{girl} has £{a} and {b}p. She swaps it all for 1p coins. How many does she get?"),
            ])
                .means("{100*a} + {b}", Bars("r; a#100 b")).reply(Reply::In("p"))
                .hint(msg!("One pound is a hundred pence."))
                .working(&[msg!("£{a} is {100*a}p, and {100*a} + {b} = {r}.")])
                .slips(&[("10*a+b", msg!("You counted 10p in a pound, but it has 100.")),
                    ("100*a+10*b", msg!("That has {10*b}p, but there are only {b}p."))]),
        ]),
    ]),
    topic("time-between", msg!("how long it takes"), Strand::Time, [Some(3), Some(3)], &["time-from-words", "add-across-ten"], &[
        kind("", "t=60*[7..11,13..17]+5*(5..11) u=t//60*60+60+5*(1..7)", "u//60=t//60+1 t%60>0", &[
            ask(&[
                msg!("How many minutes is it from {t:time} to {u:time}?"),
                msg!("A bus leaves at {t:time} and arrives at {u:time}. How many minutes does it take?"),
            ])
                .means("{u} - {t}", Jumps("t:time u//60*60:time u:time")).reply(Reply::In("min"))
                .hint(TO_THE_HOUR)
                .working(&[msg!("It is {60-t%60} minutes to {u//60*60:time}, and then {u%60} more: {60-t%60} + {u%60} = {r}.")])
                .slips(&[("r+40", HOUR)]),
        ]),
    ]),
    topic("time-after", msg!("when it ends"), Strand::Time, [Some(3), Some(3)], &["time-between"], &[
        kind("", "t=60*[7..11,13..17]+5*(5..11) a=5*(3..11)", "t%60+a>60 a<60 t<1380", &[
            ask(&[
                msg!("A show starts at {t:time} and lasts {a} minutes. When does it end?"),
                msg!("A cake needs {a} minutes in the oven. It goes in at {t:time}. When is it ready?"),
            ])
                .means("{t} + {a}", Jumps("t:time r//60*60:time r:time")).reply(Reply::Time)
                .hint(TO_THE_HOUR)
                .working(&[msg!("{60-t%60} minutes take you to {r//60*60:time}. The other {r%60} take you to {r:time}.")])
                .slips(&[("r-60", msg!("The minutes go past a whole hour, so the hour changes too."))]),
        ]),
    ]),
    topic("story-times-as-many", msg!("stories: times as many"), Strand::Stories, [Some(3), Some(3)], &["story-share-or-group", "tables-3-4-8"], &[
        kind("more", "a=3..9 b=[3,4,5,8]", "", &[
            ask(&[msg!("{girl} has {a} stickers. {boy} has {b} times as many. How many does {boy} have?")])
                .means("{b} * {a}", Bars("{girl}|a; {boy}|b#a"))
                .hint(msg!("{boy} has {b} lots of what {girl} has: multiply.")),
            ask(&[msg!("A red cord is {a} m long. A blue one is {b} times as long. How many metres is that?")])
                .means("{b} * {a}", Bars("r; b#a")).reply(Reply::In("m"))
                .hint(msg!("The blue cord is as long as {b} red ones: multiply.")),
        ]),
        kind("fewer", "b=[3,4,5,8] a=b*(3..9)", "a%b=0", &[
            ask(&[msg!("{boy} has {a} cards. That is {b} times as many as {girl}. How many does {girl} have?")])
                .means("{a} / {b}", Bars("{boy}|b#r; {girl}|r"))
                .hint(msg!("{boy} has {b} times as many, so divide his cards by {b}.")),
        ]),
    ]),
];
