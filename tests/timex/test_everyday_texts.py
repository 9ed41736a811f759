"""Small texts that taggers often get wrong, read by rules alone and by the shipped pipeline.

A row is a creation date, or a dash for none, and a text with its times marked as [words|value].
"""

import re

import pytest

MARK = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")

DIRECTIONS = """
2023-06-14 The lock jammed on [Sunday|2023-06-11] and should be mended by [Saturday|2023-06-17].
2023-06-14 The club has scheduled a press briefing for [Friday|2023-06-16].
2023-06-14 The judge adjourned the case until [Monday|2023-06-19].
2023-06-14 The owners could not be reached on [Tuesday|2023-06-13].
2023-06-14 The union will appeal against [Monday|2023-06-12]'s ruling.
2023-06-14 Shares slipped ahead of [Friday|2023-06-16]'s vote.
2023-06-14 He is accused of stealing the van on [Saturday|2023-06-10].
2023-06-14 The mayor, who is standing again, on [Monday|2023-06-12] unveiled a budget.
2023-06-14 She will face Ito, who won the heat, on [Sunday|2023-06-18].
2023-06-14 The envoy will meet Ahmed on [Thursday|2023-06-15].
2023-06-14 Thanks for the lift on [Monday|2023-06-12].
2023-06-14 Rovers are top after beating Leith on [Saturday|2023-06-10].
2023-06-14 We packed the van and we drive north on [Friday|2023-06-16].
2023-06-14 Police urged drivers on [Tuesday|2023-06-13] to stay at home.
2023-06-14 The court ordered him to pay by [Friday|2023-06-16].
2023-06-14 On [Monday|2023-06-12] the two sides agreed to talk.
2023-06-14 On [Monday|2023-06-12], Acme Corp. and Gen. Ames signed it.
2022-11-08 The council put off the decision until [February|2023-02].
2022-11-08 She described a report to be published in [December|2022-12].
2022-11-08 The lambs were sold in [April|2022-04].
2022-02-08 Prices have come down from their peak in [October|2021-10].
2024-01-03 The boiler was serviced on [19 December|2023-12-19].
2022-11-08 Dunn, who ran the fund in [2016|2016], was arrested on [Oct. 3|2022-10-03].
2022-11-08 The barn burnt down in [2019|2019]. Its owner goes on trial in [January|2023-01].
"""
STORIES = """
- The siege began on [12 April 1782|1782-04-12] and was lifted on [3 August|1782-08-03].
2020-02-03 Ines Brandt joined the opera in [June 1931|1931-06]. In [December|1931-12] she sang Mimi.
2020-02-03 The vote was held in [May 1911|1911-05]. A recount was put off until [July|1911-07].
2020-02-03 He fled in [January 1938|1938-01]. [That autumn|1938-FA] he reached Chile.
2022-06-16 The crate came on [Tuesday|2022-06-14]. We opened it [the same evening|2022-06-14TEV].
- The dam burst on [30 June 1904|1904-06-30]; troops came [the day after|1904-07-01].
- She sailed on [1 March 1900|1900-03-01], having married [the previous day|1900-02-28].
- The mill opened in [November 1888|1888-11] and failed [three months later|1889-02].
2021-01-04 The label was set up in [1999|1999]. [A decade later|2009] it was sold.
- He was crowned in [1760|1760] and deposed [six years on|1766].
- We docked on [4 May 1955|1955-05-04] and sailed again on [the Friday|1955-05-06].
"""
RANGES = """
2020-10-19 Patients were enrolled from [March|2015-03] to [November 2015|2015-11].
- He taught in Padua [1903|1903]–[08|1908].
- The show ran [14|2017-07-14]-[16 July 2017|2017-07-16].
2014-08-22 We stayed from [August 8|2014-08-08] to [August 11|2014-08-11].
- They climbed it [30 June|1931-06-30]-[2 July 1931|1931-07-02].
2022-12-12 The library will close from [Dec. 22|2022-12-22] through [Jan. 3|2023-01-03].
2023-01-16 The pool was shut between [27 December|2022-12-27] and [5 January|2023-01-05].
- Treasurer, [2016|2016]–[present|PRESENT_REF].
- Anna Roos ([1788|1788] – [1851|1851]) painted ships.
"""
CALENDAR = """
2021-09-01 Paid on [07/08/2021|2021-08-07], refunded on [23/08/2021|2021-08-23].
2021-09-01 Shipped [08/30/2021|2021-08-30] and billed [08/03/2021|2021-08-03].
- The lease began on [31.01.2019|2019-01-31].
2023-01-09 The roof leaked on [New Year's Eve|2022-12-31].
2023-10-02 The shop will be closed on [Thanksgiving Day|2023-11-23].
2022-05-03 They were married on [Easter Monday|2022-04-18].
2022-11-20 Work will resume in [the new year|2023].
2020-12-30 The audit starts [next week|2021-W01].
2021-01-02 Nothing was delivered [this week|2020-W53].
2027-11-15 The permit expires on [February 29|2028-02-29].
2020-02-28 The results come out [tomorrow|2020-02-29].
2021-03-31 The rent went up [last month|2021-02].
2022-08-01 It was signed on [the first day of March 2020|2020-03-01].
2022-08-01 Please pay by [month end|2022-08].
2019-02-11 The regatta took place on [the last Sunday in August 2018|2018-08-26].
2020-01-09 Updated [Tue, Sep 3rd, 2019|2019-09-03] by the webmaster
2018-01-15 The plant shut on [Oct. 31, 2014|2014-10-31].
2021-04-20 The parts should arrive [Fri.|2021-04-23] or so.
- Dated [the twenty-third day of April, nineteen ninety-nine|1999-04-23].
2020-12-01 The farm was sold in [nineteen fifty-two|1952].
2012-05-29 We last won the cup in ['98|1998].
2018-02-06 The batch was tested on [04-Nov-16|2016-11-04].
2019-03-19 Disco ruled in [the seventies|197], and the mills closed in [the 1980s|198].
- The chapel dates from [the twelfth century|11].
- The city fell in [146 BCE|BC0146] and was rebuilt in [A.D. 30|0030].
2022-01-27 Costs doubled in [the second half of 2020|2020-H2] and eased in [Q1 2021|2021-Q1].
2022-11-09 Hiring will pick up [next quarter|2023-Q1].
- The river froze in [the autumn of 1812|1812-FA].
2022-10-18 The hedge was planted [last spring|2022-SP].
2022-10-18 She scored nine goals [last season|2021].
2022-10-18 The firm made a loss in [the year|P1Y] ended [30 June|2022-06-30].
2020-02-11 Scans: [4/22/2019|2019-04-22] [9/16/2019|2019-09-16] [1/13/2020|2020-01-13]
2021-01-12 Chart 7 compares [March 2020|2020-03] bookings.
"""
OFFSETS = """
2022-12-31 The guests left [the day before yesterday|2022-12-29].
2020-08-04 I gave up smoking [six months ago|2020-02].
2020-08-04 The licence will lapse in [two weeks|2020-08-18].
2020-08-04 Come back in [three days|2020-08-07].
2020-08-04 They built the shed in [three days|P3D].
2020-08-04 It will be her first race in [two years|P2Y].
2020-08-04 The exam is [a week today|2020-08-11].
2020-08-04 The lake formed [12,000 years ago|PAST_REF], the rock [65 million years ago|PAST_REF].
2020-08-04 Edited [3d ago|2020-08-01] by the owner
2020-08-04 He resigned on [Monday|2020-08-03], having denied it [earlier in the day|2020-08-03].
2020-08-04 The cliff will [one day|FUTURE_REF] fall.
2020-08-04 Rents have doubled in [the past year|P1Y].
2022-03-25 We spoke [last Wednesday|2022-03-23].
2020-09-21 The fault appeared on [Thursday of last week|2020-09-17].
2022-10-12 lol the wifi died on [monday|2022-10-10] and they fix it [tomorrow|2022-10-13]
2023-06-20 Port Reopens [This Week|2023-W25] After [Ten Days|P10D] Of Strikes
2023-06-20 THE ROAD WILL CLOSE ON [FRIDAY|2023-06-23]
- The herring come in [October|XXXX-10].
- We will know [next month|XXXX-XX].
2022-06-07 The hall is [now|PRESENT_REF] a gym and was a chapel in [the past|PAST_REF].
2022-06-07 We [recently|PAST_REF] moved and hope to build in [the near future|FUTURE_REF].
2022-06-07 She taught as recently as [March|2022-03].
"""
CLOCKS = """
2021-03-05 [2021-03-02 04:17:55|2021-03-02T04:17:55] WARN queue 12 is full
2023-07-24 The job ended at [2023-07-22T23:10:09+02:00|2023-07-22T23:10:09+02:00].
2021-03-04 A fox got in [last night|2021-03-03TNI].
2020-10-06 The choir will sing on [Friday evening|2020-10-09TEV].
2020-10-06 The bill passed [late on Monday|2020-10-05].
2023-10-03 We left at [12:05 p.m. yesterday|2023-10-02T12:05].
2022-01-19 The alarm rang at [6 this morning|2022-01-19T06:00].
2022-01-19 [Today|2022-01-19] it hung at [22:50|2022-01-19T22:50] and at [01:10|2022-01-20T01:10].
2022-01-19 I dined at [8 pm|2022-01-19T20:00], and swam at [7 am|2022-01-19T07:00].
2022-01-19 It rang from [8 pm|2022-01-19T20:00] until [7 am|2022-01-20T07:00].
2022-01-19 It rang from [8 pm|2022-01-19T20:00] to [7 am|2022-01-20T07:00].
2022-01-19 She was admitted at [20:00|2022-01-19T20:00]. At [07:00|2022-01-20T07:00] she woke.
"""
LENGTHS = """
- The voyage took [eighteen months|P18M].
- He got a [ten-day|P10D] ban after a [45-minute|PT45M] hearing.
- Simmer for [a quarter of an hour|PT15M].
- The flight takes [1 hour 35 minutes|PT1H35M].
- She stayed for [two and a half years|P2Y6M].
- They signed a [multi-year|PXY] deal.
- Bins are emptied on [Tuesdays|XXXX-WXX-2] and the drains are cleared [twice a year|P1Y].
- A [yearlong|P1Y] inquiry followed a [monthslong|PXM] strike.
- The logs are rotated [weekly|P1W].
"""
NO_TIMES = """
2022-08-09 Farmers may march again, Theresa May warned.
2022-08-09 June Carter and August Wilson met April at the March for Science.
2022-08-09 He sat in the sun, and they wed in secret.
2022-08-09 The paper said that Sun had bought the firm.
2021-05-19 On second thoughts, give me a quarter of the cake.
2022-03-03 The spring in the latch broke, and he hurt his knee in the fall from the roof.
2022-11-07 She won 6-4, 3-6, 7-5, and the team's record is 10-4-2.
- Use 2/3 cup of flour and a 5/8 bolt.
2022-11-07 The stock fell 7/8 to 31 1/2.
2023-04-04 We upgraded from 1.12.20 to 2.1.14 on the Boeing 747.
2021-08-16 The hall seats 1900 guests and cost 2015 dollars.
2021-08-16 Dial extension 2014 or quote order 1998.
- The meter read 27:83 and the label said 14/14/2014.
- One day she left, around the turn of the century.
- The form says March 32, 2021.
- It was stamped 31 April 2020.
2021-08-16 Her 12-year-old son is six months older than mine.
2021-08-16 The index closed at 11, up from nine.
"""
ROWS = [
    row.split(" ", 1)
    for rows in (DIRECTIONS, STORIES, RANGES, CALENDAR, OFFSETS, CLOCKS, LENGTHS, NO_TIMES)
    for row in rows.strip().splitlines()
]


@pytest.mark.parametrize(("creation", "row"), ROWS)
def test_values(nlp, creation, row):
    doc = nlp.make_doc(MARK.sub(r"\1", row))
    doc._.dct = None if creation == "-" else creation
    doc = nlp(doc)
    found = [(span.text, span._.timex.value) for span in doc.spans["timexes"]]
    expected = MARK.findall(row)
    assert [value for _, value in found] == [value for _, value in expected]
    assert all(words in text for (text, _), (words, _) in zip(found, expected, strict=True))
