"""Ordinary phrasings, read by rules alone.

A row is a text with its times marked as [words|value]. It was written on Wednesday 10 March 2021,
unless it starts with another date.
"""

import re
from datetime import date

import pytest

from spacy_torder.timex.tagging import tag

MARK = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")
ROW = re.compile(r"(?:(\d{4}-\d\d-\d\d) )?(.*)")

TENSES = """
From [9|2021-03-09T09:00] to [11 am|2021-03-09T11:00] on [Tuesday|2021-03-09] it was shut.
It has rained since [Wednesday|2021-03-03].
It broke [overnight|2021-03-09TNI].
The package was due on [Monday|2021-03-08] but never came.
The lease runs until [February|2022-02].
She graduates in [December|2021-12].
The school opened on [1 April|2020-04-01].
The next election will be held on [2 February|2022-02-02].
My parents visit in [November|2021-11].
It expires [12/25|2021-12-25].
It is on [Tuesday 16th|2021-03-16].
Speaking on [Monday|2021-03-08], the minister says the plan will go ahead.
The company will cut 500 jobs, according to a statement on [Tuesday|2021-03-09].
A decision was expected on [Friday|2021-03-12], officials said.
On [Monday morning|2021-03-08TMO] at [9 am|2021-03-08T09:00] the bridge collapsed.
I emailed you [Monday|2021-03-08] and need an answer by [Friday|2021-03-12].
She signed [yesterday|2021-03-09] and performs on [Thursday|2021-03-11].
The service, suspended [last week|2021-W09], restarts on [Thursday|2021-03-11].
He is getting married in [December|2021-12].
It's happening in [December|2021-12].
She's leaving in [January|2022-01].
Applications close in [November|2021-11].
The law comes into force in [January|2022-01].
Sales are down from their peak in [November|2020-11].
The lease expires on [31/12/35|2035-12-31].
2021-10-15 We will go [this spring|2022-SP].
Two men remain in hospital following a crash on [Sunday|2021-03-07].
A man is in hospital after a stabbing on [Sunday|2021-03-07].
Police are investigating a burglary on [Saturday night|2021-03-06TNI].
The announcement [Monday|2021-03-08] is the latest blow.
The team lost [Monday|2021-03-08] and plays again [Friday|2021-03-12].
He said on [Monday|2021-03-08] he hoped to finish by [Friday|2021-03-12].
She announced that she was stepping down in [June|2021-06].
He said he was leaving on [Friday|2021-03-12].
2021-12-15 It is due on [the last day of the quarter|2021-12-31].
Ahead of the summit on [Thursday|2021-03-11], police shut the road.
He texted to say he's inspecting on [Monday|2021-03-15].
"""
FOCUS = """
We leave on [Monday 22 March|2021-03-22] and get back [that Friday|2021-03-26].
We met [last week|2021-W09] on [Tuesday|2021-03-02].
The crane was erected on [3rd August|2020-08-03] and certified on [the 5th|2020-08-05].
He was born in [63 BC|BC0063] and died [76 years later|0014].
She left on [1 March 2020|2020-03-01]. [The day prior|2020-02-29], she packed.
She won in [May 2003|2003-05] and [June 2009|2009-06]. She has withdrawn in [March|2021-03].
We came in [June 2015|2015-06] and wed in [May 2016|2016-05]. My parents visit in [July|2021-07].
He came in [May 2015|2015-05] and wed in [May 2018|2018-05]. He has been ill since [June|2020-06].
We came on [Friday|2021-03-05], hiked [next day|2021-03-06], left [the day after that|2021-03-07].
"""
RANGES = """
The church was rebuilt [1710|1710]-[12|1712].
It met on [4|2018-06-04], [5|2018-06-05] and [6 June 2018|2018-06-06].
It met on [June 4|2018-06-04], [5|2018-06-05] and [6, 2018|2018-06-06].
It was in [the 1960s|196] and [70s|197].
It ran from [spring|2018-SP] to [autumn 2018|2018-FA].
It ran [Monday 3|2019-06-03] to [Friday 7 June 2019|2019-06-07].
2021-11-10 We will be away over [Christmas|2021-12-25] and [New Year|2022-01-01].
2021-12-10 It is closed [Dec 24|2021-12-24]-[Jan 2|2022-01-02].
The survey ran in [the first|2019-Q1] and [second quarters of 2019|2019-Q2].
"""
CLOCKS = """
We met at [14h30|2021-03-10T14:30].
[20210304T153012Z|2021-03-04T15:30:12Z] boot
We meet at [half six|2021-03-10T18:30].
We will speak [tonight|2021-03-10TNI] at [8|2021-03-10T20:00].
It starts at [730pm|2021-03-10T19:30].
We met [last night|2021-03-09TNI] at [11|2021-03-09T23:00].
We met [this morning|2021-03-10TMO] at [6|2021-03-10T06:00].
We met at [3pm London time|2021-03-08T15:00Z] on [Monday|2021-03-08].
At [10 am|2021-03-08T10:00] ([1500 GMT|2021-03-08T15:00Z]) on [Monday|2021-03-08] it fell.
It hit at [4:17 a.m.|2021-03-08T04:17] ([0217 GMT|2021-03-08T02:17Z]) [Monday|2021-03-08].
[2021-03-04 15:30:12+00:00|2021-03-04T15:30:12Z] ok
[2021-03-04 15:30:12-05:00|2021-03-04T15:30:12-05:00] ok
We will go at [9 am New York time|2021-03-12T09:00-05:00] on [Friday|2021-03-12].
"""
SETS = """
We meet [every Tuesday|XXXX-WXX-2] and [Thursday|XXXX-WXX-4].
We meet [every Monday|XXXX-WXX-1] at [9 am|XXXX-WXX-1T09:00].
We meet on [the 1st of every month|XXXX-XX-01].
We meet [bi-weekly|P2W].
We meet [every day|P1D] at [noon|XXXX-XX-XXT12:00].
We meet on [Mondays|XXXX-WXX-1] and [Wednesdays|XXXX-WXX-3] at [6pm|XXXX-WXX-3T18:00].
We meet [every second Tuesday|XXXX-WXX-2].
We meet [every year|P1Y] on [5 May|XXXX-05-05].
We meet in the [mornings|XXXX-XX-XXTMO].
We go [every single day|P1D].
We go [several times a year|P1Y].
We go [a few times a week|P1W].
We meet on [the first Monday of each month|P1M].
"""
OFFSETS = """
We met [two Saturdays ago|2021-02-27].
We go [the weekend after next|2021-W11-WE].
We will meet [Friday week|2021-03-19].
We will meet [the Friday after next|2021-03-19].
We will meet in [two weeks' time|2021-03-24].
We met [a week ago yesterday|2021-03-02].
We will meet [the week before Christmas|2021-W50].
We met [two weekends ago|2021-W08-WE].
We met [the Friday before last|2021-02-26].
We met [the night before last|2021-03-08TNI].
We met [three summers ago|2018-SU].
We met [the summer before last|2019-SU].
We will meet [a month from today|2021-04-10].
We met [yday|2021-03-09].
See you [tonite|2021-03-10TNI].
2021-12-15 It is due on [the second-to-last day of March|2022-03-30].
Wound cleaned; review in [two weeks|2021-03-24].
"""
COUNTS = """
In [March|2021-03] 15 people died.
On [12 March|2021-03-12] 1500 troops arrived.
The target is [1990|1990] levels.
Emissions will fall 40% below [1990|1990] levels by [2030|2030].
The [2012|2012] Olympics and [2016|2016] elections were costly.
It beat [2019|2019] sales.
Profits from [2019|2019] operations rose.
"""
NO_TIMES = """
Version 2.10.2020 fixes bug 1999.
Police reported that April Jones was missing.
I spoke to June about it.
The last march was peaceful.
Call 555-1999 or 020 7946 2018.
The population is 1987.
My PIN is 1984.
The total came to 1999.
We raised a sum of 2000.
A crowd of 1800 watched.
He ranked 1920 out of 5000.
Highs will be in the 80s.
They flew to Easter Island and Christmas Island.
Saturday Night Live and USA Today covered it.
The current is strong.
Over 2,000 came; 1999 of them left.
The altitude is 1850.
The app 2021.3.1 update shipped.
YOU MAY NOT MARCH HERE
Theresa May's deal failed.
Dr. March and Mr. Friday arrived.
The second quarter-final was dull.
See pages 1990-1995.
An estimated 2000 attended.
She wrote the 35th of May by mistake.
"""
FORMS = """
We will meet on [Memorial Day weekend|2021-W21-WE].
We met on [All Saints' Day|2020-11-01].
It shipped on [2020-W53-4|2020-12-31].
its due [5 may|2021-05-05]
going to spain [this march|2021-03]
It took [6 mos|P6M].
It took [an hour and a quarter|PT1H15M].
At [present|PRESENT_REF] we have none.
In [future|FUTURE_REF], ring first.
We saw it [a long time ago|PAST_REF].
We saw it [a while ago|PAST_REF].
We saw it [the other day|PAST_REF].
We will meet on [Easter weekend|2021-W13-WE].
We will meet on [Earth Day|2021-04-22].
We will meet on [St. George's Day|2021-04-23].
It was on [Sat., Jan. 9, 2021|2021-01-09].
It was in [the noughties|200].
It was in [1,200 BC|BC1200].
Profit rose in [Q3/2020|2020-Q3].
Profit rose in [1H20|2020-H1].
It was [an hour-and-a-half|PT1H30M] drive.
[Nowadays|PRESENT_REF] nobody does, but in [the old days|PAST_REF] they did.
In [the distant future|FUTURE_REF] it will fall.
It took [4 yrs 2 mos|P4Y2M].
"""
RECORDS = """
He was charged on [4 May 2005|2005-05-04]. On [the same date|2005-05-04] he was freed.
In [2007|2007] Ms Orr sued. In [July 2008|2008-07] M. appealed.
They married in or about [2013|2013].
The abbey was founded in [793|0793]. From [810|0810] to [822|0822] Alfred held it with 300 men.
It was founded in [1512|1512] and held by Genoa from [1550|1550] to [1551|1551].
The follow-up to [1993|1993]'s record sold well.
By [the morning of 3 October|2020-10-03TMO] 765 guns were handed in.
We marched on [2 May 1863|1863-05-02]. On [the 4th|1863-05-04] Lee attacked the 5th corps.
I am away on [3/16|2021-03-16] and in Rome [3/18|2021-03-18].
She was born on [2 May 2020|2020-05-02] and went home on [the 10 th day of life|2020-05-11].
She was born on [2 May 2000|2000-05-02]. On [her ninth birthday|2009-05-02] she got a horse.
Vitamin D3 was given on [D3|XXXX-XX-XX].
The March on Rome began.
He was freed (see Doe v. France, no. 12/03, 4 June 2005).
He served from [1914|1914] to [1918|1918] and rose at [0500|XXXX-XX-XXT05:00].
[HD 6|XXXX-XX-XX]: discharged.
She spoke on "This Week" of the film "High Noon".
It came on [5.07.1994|1994-07-05].
He came on [3 May 2020|2020-05-03], left on [04/06/2020|2020-06-04] and wrote on [9 July 2020|2020-07-09].
It fell at [0630|2021-03-10T06:30]. In [1941|1941] it was a port, and from [1942|1942] to [1944|1944] a base.
Contact was lost at [031415Z MAY 20|2020-05-03T14:15Z].
Send it by [EOD Friday|2021-03-12].
Dinner is at [7|2021-03-10T19:00].
The shop is open [9|2021-03-10T09:00] to [5|2021-03-10T17:00].
Have a good weekend! Merry Christmas!
It was [the summer of 69|1969-SU].
Seen [2/52 ago|2021-W08]. Review in [3/12|2021-06].
Chemotherapy began on [day -7|XXXX-XX-XX].
See para 2019 of Smith v Jones (1998) in 2018-budget.pdf.
He read 1984 and saw 2001: A Space Odyssey.
We met from [9|2021-03-10T09:00-05:00] to [10 am EST|2021-03-10T10:00-05:00].
It failed at [5 pm Berlin time|2021-03-10T17:00+01:00].
It failed at [10:00 Asia/Hong_Kong|2021-03-10T10:00+08:00].
I have your letter of [the 5th inst|2021-03-05].
On [5. January|2021-01-05] we deployed it.
The Clean Water Act of 1972 applies to Google Summer of Code.
It lay at 80 degrees, 29.4 minutes west.
On [2 May 2020|2020-05-02] at [03:00 UTC|2020-05-02T03:00Z] ([23:00 EDT|2020-05-01T23:00-04:00]) it failed.
On [9 May 2020|2020-05-09], [the day after|2020-05-09] the fire, he left.
She was admitted. It had been diagnosed [one month earlier|XXXX-XX].
He was seen at [approximately 1930 hours|2021-03-10T19:30].
It fell on [4 May 2020|2020-05-04] at [10:15|2020-05-04T10:15]. It was built on [2 June 2011|2011-06-02]. At [09:53|2020-05-04T09:53] the wind was calm.
The glider crashed on [4 May 2020|2020-05-04]. He had slept until [the morning|2020-05-04TMO] of the crash.
He was held in [May 2010|2010-05] and freed [the next day|XXXX-XX-XX].
On [9 May 2010|2010-05-09] she appealed against the ruling of [2 March 2010|2010-03-02]. On [the same day|2010-05-09] she paid.
It fell in [1498|1498]. He lost at Orsk ([1500|1500]), and drew his map of [1511|1511].
It fell in [1498|1498] to an army of 1500, and then to one of 1500 men.
He turned towards runway 12/30.
The ferry is forecast to arrive on [Friday|2021-03-12].
The board voted to close it on [Saturday|2021-03-06].
On [Sunday|2021-03-07], Jo Lund strove for a truce.
It shut [last Tuesday|2021-03-02], having opened [last February|2020-02].
Thank you for the invitation to the forum on [2 June|2021-06-02].
"""  # noqa: E501
NOTES = """
Her D-dimer was raised (1415 ng/ml), and so was her LDH (1183 U/L).
Pt admitted [2/23|2021-02-23] after a fall [the previous evening|2021-02-22TEV].
Racked ([14/01|2021-01-14]) and copied ([01/02|2021-02-01]).
Case no. 28/07 was about the 08/09 season, in which he scored 7/10.
Arrives [20th (Sat)|2021-03-20], leaves [23rd (Tue)|2021-03-23].
On [4 May 2020|2020-05-04] it left at [0630|2020-05-04T06:30]. It called at [1433|2020-05-04T14:33] and [1713|2020-05-04T17:13].
At [0630|2021-03-10T06:30] it left. [9 March, 1342 LT|2021-03-09T13:42]: fire.
[2020-05-04 4:19|2020-05-04T04:19] Paged.
It came on [2 March|2021-03-02], [two days|P2D] later than promised.
She learnt to type by studying at [night|XXXX-XX-XXTNI].
In [1958|1958] she was sacked. The union hired her [that evening|XXXX-XX-XXTEV].
Officials said [today|2021-03-10] that it is over. In [2019|2019], cases were found on [6 February|2019-02-06].
"""  # noqa: E501
HISTORIES = """
It began on [2 May 1811|1811-05-02]. On [the third night|XXXX-XX-XXTNI] it rained.
It fell on [6 May 1864|1864-05-06]. News came that they landed on [the 5th|1864-05-05].
He marched on [29 May 1864|1864-05-29]. On [the 30th|1864-05-30] he had arrived.
It shook on [22 May 1960|1960-05-22]. A tremor [the day before|1960-05-21] had warned them.
It opened in [March 1964|1964-03]. By [October|1964-10] it had failed.
It was banned in [1834|1834]. They rose [two days after Christmas 1831|1831-12-27].
He left in [2017|2017]. He enlisted after the [4 May|2001-05-04] riots in [2001|2001].
In [1918|1918] [the spring|1918-SP] offensive began. In [June 1919|1919-06] he left.
It rose in [May 1814|1814-05]. [One year earlier|1813], in [June|1813-06], it had been built.
The [1982 summer|1982-SU] offensive failed.
They spent [the spring|1943-SP] and [early summer of 1943|1943-SU] digging in.
It sailed on [3 May 1811|1811-05-03] and sank on [9 May 1811|1811-05-09]. [Next year|1812] they raised it.
It was built in [1811|1811] and sacked in [1820|1820]. It was sold in [1850|1850] and shut in [1900|1900]. [Today|PRESENT_REF] it is a museum.
"""  # noqa: E501
KINDS = (
    TENSES, FOCUS, RANGES, CLOCKS, SETS, OFFSETS, COUNTS, NO_TIMES, FORMS, RECORDS, NOTES,
    HISTORIES,
)  # fmt: skip
ROWS = "".join(KINDS).split("\n")


@pytest.mark.parametrize("row", [row for row in ROWS if row])
def test_extents_and_values(row):
    creation, marked = ROW.fullmatch(row).groups("2021-03-10")
    text = MARK.sub(r"\1", marked)
    mentions = tag(text, date.fromisoformat(creation))
    assert [(text[m.start : m.end], m.timex.value) for m in mentions] == MARK.findall(marked)
