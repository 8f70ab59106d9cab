"""After a natural bid of no trump, as an opening or an overcall."""

PAGES = """
NT1 | NT2:
when texas
4D H6+ H>S tp25+ t30- =transfer !
4H S6+ tp25+ t30- =transfer !
NT1:
when natural
4M M6+ tp25+ t30- !texas .
3M M5+ tp25+ !!
2M M5+ tp24- .
2D D5+ t22- .
(1*) P 1N:
2C 11+ H4|S4 H4- S4- =stayman !
2N 11-12 H4- S4- ?
3N 13-18 H4- S4- .
NT1:
2C tp23+ H4 S5 =stayman !
2C tp23+ H5 S4 =stayman !
3M t29+ M6+ good =slam_try !!
2H S5+ S>H !natural =transfer !
2H S5+ H5 tp25+ !natural =transfer !
2D H5+ !natural =transfer !
2C tp23+ H4|S4 H4|!theirs:S S4|!theirs:H !flat =stayman !
2C t22- H4 S4 D4+ =stayman !
7N t37+ .
4C tp33+ !semi !natural =gerber !
6N t33-36 .
4N t31-32 =quantitative ?
2C tp29+ C6+|D6+ =stayman !
3N t25-30 .
3N tp25+ t30- tp26+|C6+|D6+ .
3m t20-23 m6+ tops ?
2S t22- C6+|D6+ !natural =relay !
2N tp23-25 t23-24 ?
P t23-
NT1 2C (X):
R C5+ good:C H3- S3- =strength
P C4+ H3- S3-
@stayman:
-H H4+ !theirs lv2-|!free
-S S4+ !theirs lv2-|!free
-H H4+ S3- theirs !free
-S S4+ H3- theirs !free
X free trumps =penalty
-D H3- S3- !free =no_major
P free
@cue_stayman:
-M M4+
X free =penalty
-N !free
# A major of theirs is no place to play, even with four cards opposite.
NT1 2C 2M | NT2 3C 3M:
3N theirs:M tp25+ t32-
2N theirs:M tp24- ?
NT1 2C 2M:
P t22- tp22-|M3+
4M M4+ ts25-31 t25+|ts27+ .
3M M4+ ts23-26 ?
4C M4+ ts32+ !natural =gerber !
3m m5+ tp29+ M3- !!
3S S5+ M3- tp25+ M/S !!
2S S5+ M3- tp23-24 M/S ?
6N t33+ M3- .
4N t31-32 M3- =quantitative ?
3N tp25+ t30- W4+ M3-
3N tp25+ t30- M3-
2N tp23-24 M3- ?
4M M4+ ts25+ .
NT1 2C 2D:
P t22- D4+ tp22-|D5+
3M M5+ tp25+ !!
2M M5+ tp23-24 ?
3m m5+ tp29+ !!
6N t33+ .
4N t31-32 =quantitative ?
3N tp25+ .
2N tp23-24 ?
NT1 2C 2H 3N:
4S S4 =preference .
P
NT1 2C 2H 2N:
4S S4 top .
3S S4 .
@transfer:
P doubled over2 H2|!long:H S2|!long:S
+M long M4+ 17+ lv3 !free =super_accept ?
-M long !free =completes
-M long M3+ lv2 =completes
-M long M4+ lv3 =completes
X free trumps =penalty
P free
NT1 2D 2H:
when !natural
2S S5+ tp23-24 ?
3m m5+ H5 tp25+ !!
3m m4+ H5 tp28+ !!
NT1 2H 2S:
when !natural
3H H5+ tp25+ !!
3m m5+ S5 tp25+ !!
3m m4+ S5 tp28+ !!
NT1 2* 2M:
when !natural
4C mine:M M6+ tp31+ =gerber !
6M judged mine M6+ tp26+ =slam .
4M mine M6+ tp24+ .
6N mine:M t33+ .
4N mine:M M5 t31-32 =quantitative ?
3N mine:M M5 tp25+
3M mine M6+ tp22-23 ?
2N mine:M M5 tp23-24 t23+ ?
P mine:M tp24-
NT1 2* 2M 3N | NT2 3* 3M 3N:
4M long M3+ .
P long:M
NT1 2* 2M 2N:
4M long M3+ top .
3M long M3+ .
@relay:
-C !free =completes
P free
NT1 2S 3C | 1N (X) R 2C:
when !natural
-D D5+ D>C .
P C5+
NT1 3m:
3N honour:m m2+ .
P
1N (X):
R t22- C5+|D5+ H4- S4- !natural =relay !
1N (2C):
X tp23+ H4|S4 !natural =stayman !
# Over a bid, Stayman and transfers are off.
NT1 (**):
4M M6+ tp25+ .
3M M5+ tp24+ !!
-o tp25+ H4|S4 lv3 held3- =cue_stayman !!
3N tp25+ stop .
X t23+ trumps =penalty
2-y y5+ 4-8 .
2N tp23-24 t23+ stop ?
3m m5+ tp25+ !!
3N tp25+ .
X t23+ held2+ over3+ =penalty
P 9-
NT2:
when natural
4M M6+ t30- !texas .
3M M5+ tp24+ !!
3D D6+ tp29+ !!
NT2:
3C tp25+ H4 S5 =stayman !!
3H S5+ S>=H !natural =transfer !
3D H5+ !natural =transfer !
3C tp24+ H4|S4 H4|!theirs:S S4|!theirs:H !flat =stayman !!
7N t37+ .
4C tp33+ !semi !natural =gerber !
6N t33-36 .
4N t31-32 =quantitative ?
3N tp24+ t30- .
P t24-
NT2 3C 3M:
3N W4+ M3- t30-
4M M4+ ts31- .
6N t33+ M3- .
4N t31-32 M3- =quantitative ?
NT2 3C 3H 3N:
4S S4 =preference .
P
NT2 3C 3D:
3M M5+ !!
6N t33+ .
4N t31-32 =quantitative ?
3N t30- .
NT2 3* 3M:
when !natural
4M mine M6+ tp23-30 .
6M mine M6+ tp31+ .
4H mine:S H5+ tp24+
6N mine:M M5 t33+ .
4N mine:M M5 t31-32 =quantitative ?
3N mine:M M5 tp24+ t30-
P mine:M t23-
NT3:
4D H5+ H>S !natural =transfer !
4H S5+ !natural =transfer !
4C H4|S4 t28+ !flat =stayman !
7N t37+ .
6N t33-36 .
4N t31-32 =quantitative ?
4M M6+ natural .
P t30-
NT3 4C 4x:
6x his x4+ ts33+ .
P his:x x4+
6N t33+ .
4N .
"""
