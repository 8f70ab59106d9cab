"""Standard American Yellow Card, as data.

A page starts with its auctions (see patterns.py) and a colon. Each rule on it is a call, what
that shows (see terms.py), perhaps `=name`, and perhaps a force: `!` for a round, `!!` to game,
`?` to invite, `.` to sign off. The first rule that suits the hand makes the call.
"""

SHORTHAND = {
    "NT1": ("1N", "(1*) 1N", "(1*) P 1N"),
    "NT2": ("2N", "2C 2D 2N", "(2*) 2-N", "(2*) P 2-N"),
}

_OPENINGS = """
:
2C 22+ =strong !
2C p22+ 18+ !semi =strong !
2C p19+ 13+ H9+|S9+ =strong !
2N 20-21 bal
1N 15-17 bal
4M 5-10 M8+ seat1-3 =preempt
1M opens 21- M5+ longest
1D opens 21- D5+ longest
1C opens 21- C3+ C>D
1C opens 21- C3 D3
1D opens 21- D3+
5m 5-10 m9+ seat1-3 =preempt
4m 5-10 m8+ good seat1-3 =preempt
3M 5-10 M7 good W3- seat1-3 =preempt
3m 5-10 m7+ good H3- S3- seat1-3 =preempt
3C 7-10 C6 solid H3- S3- seat1-3 =preempt
2M 5-11 M6 good W3- !void seat1-3 =weak_two
2D 5-11 D6 good H3- S3- !void seat1-3 =weak_two
P 12-
"""

_NO_TRUMP = """
NT1:
2C tp23+ H4 S5 =stayman !
2C tp23+ H5 S4 =stayman !
3M t29+ M6+ good =slam_try !!
2H S5+ S>H =transfer !
2H S5+ H5 tp25+ =transfer !
2D H5+ =transfer !
2C tp23+ H4|S4 !flat =stayman !
2C t22- H4 S4 D4+ =stayman !
7N t37+ .
4C tp33+ !semi =gerber !
6N t33-36 .
4N t31-32 =quantitative ?
2C tp29+ C6+|D6+ =stayman !
3N tp25+ t25-30 .
3N tp25+ t30- tp26+|C6+|D6+ .
3m t20-23 m6+ tops ?
2S t22- C6+|D6+ =relay !
2N tp23-25 t22-24 ?
P t23-
1N 2C (X):
R C5+ good:C H3- S3- =strength
P C4+ H3- S3-
NT1 2C | 1N 2C (**):
2H H4+ !theirs
2S S4+ !theirs
X free trumps =penalty
2D H3- S3- !free =no_major
P free
NT1 2C 2M:
P t22-
4M M4+ ts25-31 t25+|ts27+ .
3M M4+ ts23-26 ?
3m m5+ tp29+ M3- !!
3N tp25+ t30- W4+ M3-
2N tp23-24 W4+ M3- ?
NT1 2C 2D:
P t22-
3M M5+ tp25+ !!
2M M5+ tp23-24 ?
3m m5+ tp29+ !!
NT1 2D (X):
P H2
NT1 2H (X):
P S2
NT1 2D:
3H H4+ 17+ =super_accept ?
2H =completes
NT1 2H:
3S S4+ 17+ =super_accept ?
2S =completes
NT1 2D 2H:
2S S5+ tp23-24 ?
3m m5+ H5 tp25+ !!
3m m4+ H5 tp28+ !!
NT1 2H 2S:
3H H5+ tp25+ !!
3m m5+ S5 tp25+ !!
3m m4+ S5 tp28+ !!
NT1 2S:
3C =completes
NT1 2S 3C:
3D D6+ D>C .
P C6+
NT1 3m:
3N honour:m m2+ .
P
1N (X):
R t22- C5+|D5+ H4- S4- =relay !
1N (X) R:
2C =completes
1N (X) R 2C:
2D D5+ D>C .
P
1N (2C):
X tp23+ H4|S4 =stayman !
1N (2C) X:
2H H4+
2S S4+
2D H3- S3- =no_major
1N (*x) | 1N (**):
4M M6+ tp25+ .
3M M5+ tp25+ !!
3N tp25+ stop .
X t23+ trumps =penalty
2-y y5+ 4-8 .
2N tp23-24 stop ?
3N tp25+ .
3-y y6+ 5-8 .
P 9-
NT2:
3C tp25+ H4 S5 =stayman !!
3H S5+ S>=H =transfer !
3D H5+ =transfer !
3C tp25+ H4|S4 !flat =stayman !!
7N t37+ .
4C tp33+ !semi =gerber !
6N t33-36 .
4N t31-32 =quantitative ?
3N tp24+ t30- .
P t24-
NT2 3C | 2N 3C (**):
3H H4+ !theirs
3S S4+ !theirs
X free trumps =penalty
3D H3- S3- !free =no_major !
P free
NT2 3C 3M:
3N W4+ M3- t30-
NT2 3D:
3H =completes
NT2 3H:
3S =completes
2C 2D 3N:
4D H6+ =transfer !
4H S6+ =transfer !
2C 2D 3N 4D:
4H =completes
2C 2D 3N 4H:
4S =completes
"""

_STRONG_AND_WEAK = """
2C:
2M 7+ M5+ tops !!
3m 7+ m5+ tops !!
2N 8+ semi !!
2D =waiting !
2C 2D:
2N 22-24 bal
3N 25-27 bal
4N 28+ bal
-y y5+ !
-y y4+ !
2C 2D -x:
4x x4+ 4- D/x .
-x x3+ 5+ !!
-y y5+ 5+ !!
3C 4- C/x =second_negative
2N 7- !
3N 9-
2x | 2x (X) | 2x (**):
4x x4+ D/x =raise_preempt .
4x x2+ 17+ D/x .
2-N 15+ x2+ =feature_ask !
-y p16+ y5+ good !
2-N 15+ =feature_ask !
3N 17+ stop .
3x x3+ 14- =raise_preempt .
X free trumps 13+ =penalty
P 16-
2x 2N:
3N solid:x .
3y 8+ honour guard y3+ =feature !
3x
2x -y:
-y y3+
3N solid:x .
-z 8+ honour z3+ =feature !
-x
3x | 3x (X) | 3x (**):
4N x3+ s19+ =blackwood !
3M p16+ M6+ good !
4x x2+ s16+ D/x .
4x x4+ D/x =raise_preempt .
3N 16+ semi stop .
5x x4+ !semi x/H =raise_preempt .
X free trumps 13+ =penalty
P 16-
"""

_RESPONSES = """
1x (X):
2N x4+ s10+ 9+ =limit_raise !
R 10+ =strength
3x x4+ 8- x5+|C/x =raise_preempt
2x x3+ s6-9 D/x
+y y6+ good 5-9 =preempt
1y y4+ 6+ !
2x x4+ s6-9
2-y y5+ 6-9
1N 7-9
P 9-
1M:
2N M4+ s13+ 12+ !passed =jacoby !!
+y p18+ y5+ good =jump_shift !!
4M M5+ 9- !semi =raise_preempt .
3M M3+ s10-12 9+|M4+ ?
2M M3+ s6-10
1S S4+ 6+ longest|11- !
3N 15-17 bal M2
2H H5+ p10+ 9+ H/M !
2m m4+ 10+ !
2C C3+ 11+ !
1N 6-10 M2-
P 5-
1m:
+y p17+ y5+ good 17+|D/y =jump_shift !!
2C C/m C5+ 12+ C>H C>S !
1y y4+ p6+ 5+ !
3N 16-19 bal H3- S3-
2N 13-15 bal H3- S3- !!
3m m4+ 10-12 m5+|C/m !flat|12 H3- S3- ?
2C C/m C4+ 11+ !
2m m4+ p6-10 m5+|C/m !flat H3- S3-
1N 6-12 H3- S3-
3N 13-18
2C C/m C3+ 13+ !
1D D3+ 13+ !
P 5-
1x (1N):
X 10+ =penalty
2x x3+ s6-9 x5+|D/x
2y y6+ 5-9 .
P 9-
1M (*x):
-x M3+ s13+ lv3- =cue !!
4M M3+ s13+ .
+M M3+ s10-12 lv3 ?
4M M5+ s8+ =raise_preempt .
-M M3+ s6-10 lv2
-M M3+ s9-12 lv3
-W W5+ 6+ lv1 !
-y y5+ p11+ 10+ lv2 !
-y y5+ 12+ lv3 !
X W4+ 6+ over1 !theirs:W =negative !
X W4+ 8+ over2 !theirs:W =negative !
X C4+ D4+ 8+ over2- theirs:W =negative !
1C (1D):
X H4 S4 6+ =negative !
1M M4+ 6+ !
1m (1H):
1S S5+ 6+ !
X S4 6+ =negative !
1m (*M):
-y y5+ p11+ 10+ lv2 y>W !
2W W5+ p11+ 10+ !
X W4+ 6+ over1 =negative !
X W4+ 8+ over2 =negative !
1m (2w):
2M M5+ p11+ 10+ !
X H4+|S4+ H3+ S3+ 8+ =negative !
X H4+|S4+ 11+ =negative !
1x (*y):
3N 13-17 stop .
2N 11-12 stop ?
-z z4+ 11+ lv2 z/H !
-z z5+ 12+ lv3 !
3x x4+ s10-12 ?
-y x4+ s13+ lv3- =cue !!
2x x4+ s6-10
1N 6-10 stop
P
"""

_REBIDS = """
~ 1M 2N:
3y y1- =shortness !
4y y5+ good !
3M p18+ !
3N p15-17
4M p14-
~ 1M 2M:
4M s19+ .
2N 17-18 bal stop ?
-y s16-18 y4+ lv3- !contested =game_try !
3M s16-18 !contested ?
3M M6+ contested =competes
P s17-
@game_try:
4M top mine .
3M mine .
~ 1m 2m:
3N 19+ semi stop .
2N 17-18 semi stop ?
-y p16+ y4+ lv3- !
~ 1x 1y:
4y y4+ s19+ D/y
1M M4+ 18- y/H
3y y4+ s16-18 ?
2y y4+ s15-
2+N 18-19 bal stop
3N p19+ x6+ good:x x/H semi stop
+z p19+ z4+ z/x lv3- =jump_shift !!
2+z p19+ z4+ =jump_shift !!
1z z4+ 18-
2-z p16+ z4+ x/z x5+ =reverse !
1N 12-14 bal stop !free|14
4x p19+ x6+ good D/x
+x p16-19 15+ x6+ lv3 ?
3-x p16-19 x6+
2-z z4+ z/x x4+ 18- x5-|p15+|z5+ !free|p15+
2x x6+ p15-
3N 19+ stop
P free 16-
2y y3 s15- x4-|!semi
2x x5+ p15-
~ 1x 1N:
+z p19+ z4+ lv3- =jump_shift !!
4x p19+ x6+ good D/x
3N 19+
2-z p17+ z4+ x/z x5+ =reverse !
3x p17-19 x6+ ?
2N 17-18 semi ?
2-z z4+ z/x 18- !bal
2x x6+ p16-
P 16-
~ 1x 2-y:
4y y3+ s15-18 D/y
3y y3+ s14- D/y
2-z z4+ z/x 18- !bal !
2-z p15+ z4+ x/z !bal =reverse !!
3N 18-19 bal stop
3-z p16+ z4+ !!
+x p17+ x6+ good lv3 !!
3y y4+ s15-
2N 12-14 bal stop !free !
3y y4+ s15-18
-x x6+ p16- lv3- !free|lv2
2x x5+ p16- !free
P free 15-
~ 1x +y:
-y y3+ honour lv3- !
-x x6+ !
1x (*y) X | 1x (*y) X (**):
-y s19+ H4+|S4+ lv3- !free =cue !!
4M M4+ s19+
+M M4+ s16-18 lv3- ?
-M M4+ s15- lv2-
-M M4+ s15- lv3 !free
-M M4+ s14+ lv3
3N 18+ stop
-N 12-14 semi stop !free lv2-
+x x6+ p16+ lv3- ?
-x x6+ p15- lv3- !free|lv2-
-z z4+ z/x lv3- !free
-y p17+ lv3- !free =cue !!
P free
-x x5+
1x (*y) P | 1x (*y) P (*y):
X y2- over2- !free|16+ x5- =takeout !
1N 18-19 bal stop
-z z4+ p15+ lv2- z/x
-x x6+ lv2- !free|p15+
-x x6+ p17+ lv3
P 18-
~ 1C 1D 1H:
1S S4+ 6+ H3- !
2S 12+ S3- H3- !guard =fourth_suit !!
~ 1x 1y 1z:
2z z4+ s6-10
~ 1x 1y 1N:
2y y5+ p6-10 y6+|!bal D/y .
~ 1x 2-y 2-z | ~ 1x 2-y 2x:
3x x3+ 10-11 D/x ?
3y y6+ 10-11 !major
P 10- x2 !forced
~ 1x 1y 1z | ~ 1x 1y 2-z:
-u 12+ !major !guard lv2- =fourth_suit !
1N 6-10 !major stop y5- x3-|semi
~ 1x 1y 2-z:
2x x2+ x>=z|z3 6-10 y5- z/x !free =preference
~ 1x 1y 1z | ~ 1x 1y 2-z | ~ 1x 1y 1N:
2y y6+ p6-10
3y y6+ p11-14 12- ?
2N 11-12 !major stop ?
1x (*y) X -z:
-y 13+ !major lv3- !stop|!semi =cue !!
@fourth_suit:
-M his M3+ !mine
3N 15+ semi stop
-N semi stop lv2
-x mine more
-N stop lv3-
@reverse:
2y mine y5+ !
2N 8- !major =weak_relay !
3N 9-14 !major semi stop .
-x his fit7+ 9+ lv3 !!
@weak_relay:
3M his M3+
3N 19+ .
3x mine longest
"""

_DEFENCE = """
(1m) | (1m) P:
2m H5+ S5+ 6+ =michaels !
2N w5+ H5+ 6+ over1 free =unusual !
(1M):
2M W5+ C5+|D5+ 6-10 =michaels !
2M W5+ C5+|D5+ 16+ =michaels !
4N C5+ D5+ p21+ =unusual !
2N C5+ D5+ 6+ =unusual !
(1x):
1N 15-18 bal stop
X 18+ =takeout !
4M M8+ 5-11 =preempt
3+y y7+ 5-10 good =preempt
3y y7+ 5-10 good =preempt
2+y y6 5-10 good =preempt
1y y5+ 8-17 honour|10+
2-y y5+ p11-19 10-17 good|y6+|13+
X 12+ takeout =takeout !
X 11+ takeout x1- =takeout !
P 17-
(1x) P:
1N 12-14 bal stop
2N 19-21 bal stop
X 15+ =takeout !
+y y6+ 12-14 good lv3-
1y y5+ 7-14
2-y y5+ 9-14
X 8+ takeout =takeout !
1y y4+ 9-14 good
P 13-
(1N) | (1N) P:
X 15+ =penalty
2D H5+ S4+ 9-14 =majors !
2D H4+ S5+ 9-14 =majors !
2N C5+ D5+ 8+ =unusual !
2M M5 C4+|D4+ 10-14 =major_minor
3m m7+ good 14- =preempt
2C C6+|D6+|H6+|S6+ 9-14 =one_suiter !
P 14-
(1N) 2C | (1N) P 2C:
2M M6+ good
2D =waiting
(1N) 2C 2D | (1N) P 2C 2D:
P D6+
-y y6+
(1N) 2D | (1N) P 2D:
3m m7+ good .
2N H2- S2- C5+ D5+ =unusual !
(1N) 2M | (1N) P 2M:
2W W6+ good .
2N M1- =ask_minor !
(1N) X | (1N) P X:
-y y5+ 4- .
-y y4+ 4- !semi .
P
(2M):
3M W5+ C5+|D5+ 13+ =michaels !
(2x) | (2x) P | (3x) | (3x) P:
3-x H5+ S5+ 12+ x/H =michaels !
2-N 15-18 bal stop
3N 16+ stop semi over3|19+|C6+|D6+
4M M6+ p18+ good
X 18+ =takeout !
-y y5+ p13-19 11-17 good|y6+ lv2
-y y5+ p14-19 12-17 good|y6+ lv3
-y y6+ p15-19 12-17 good lv4
X 13+ takeout =takeout !
X 10+ takeout !free =takeout !
P 17-
(4x) | (4x) P:
-M M6+ p15+ good lv4
X 16+ =penalty
P
(1x) 1N (2x) P | 1N (2x) P:
X x2- takeout =takeout !
P
(1x) P (2x) P:
-y y5+ 7+ lv2
X 9+ takeout =takeout !
-y y5+ 9+ good lv3
P
(1x) P (**):
X 18+ over2- =takeout !
1N 15-18 bal stop
1y y5+ 9-17 good
2-y y5+ p12-19 11-17 good
2+y y6 6-10 good =preempt
X 12+ takeout over3- =takeout !
3y y6+ p14-19 good
P 17-
@michaels | @unusual | @majors:
4M his M4+ s10+ .
4M his M3+ s14+ .
-M his M3+ lv3- !free|s8+
-m his m3+ lv3- !free|s8+
-y y6+ good !free lv3- new
2N H2-|S2- !free !his:C !his:D !his:H|!his:S =ask_minor !
P free
-x his
(1M) 2M (**) 4C | (1M) 2M 3C | (1M) 2M (**) 3C:
P C5+
-D D5+
(1M) 2M (**) 4N:
5m m5+
(2M) 3M:
4W W3+ .
-C C3+
@ask_minor:
-m m4+ m>=w
... (*x) X | ... (*x) X (R) | ... (*x) P X:
P trumps forced good:x x5+|over3+ =penalty
(1x) X | (1x) P X | (2x) X | (2x) P X | (3x) X | (3x) P X | (1x) P (2x) X | (1x) X (R):
4M M5+ p12+
4M M4+ 11+ over2+ W3-
-x 12+ H4+|S4+ lv3- =cue !
3N 13+ stop
+M M4+ p9-12 lv3- ?
2N 11-12 stop ?
-x 13+ lv3- =cue !
-M M4+ 11- longest|lv1
1N 6-10 stop semi x4-|good:x
+m m4+ 9-12 lv3- ?
-y y4+ 11-
-y y3+ 11-
(1x) X (**) | (2x) X (**):
4M M5+ p12+
+M M4+ 10-12 lv3- ?
-M M4+ 6-9 lv2-
-M M4+ 9+ lv3
3N 13+ stop
-N 8-12 stop lv2-
-y y5+ 7-11 lv3-
P 9-
(1x) X -y | (1x) P X -y:
4y y4+ s22+ D/y .
-N 18-20 bal stop lv2- !major
5y y4+ s22+ !stop y/H .
+y y4+ s19-21 lv3- ?
-y y4+ s16-18 lv3- ?
-z z5+ 18+ lv3-
-N 18-20 stop lv2-
3N 21+ stop
-x 20+ lv3- =cue !
P 17-
(1x) -y | (1x) -y (**) | (1x) P -y | (1x) P (**) -y:
4y y5+ 9- D/y !semi =raise_preempt .
4y y3+ ts25+ D/y .
-x y3+ ts20+ s11+ lv3- !free|lv2- =cue_raise !
3y y4+ 8- y5+|free =raise_preempt
-y y3+ s6-12 lv2
-y y3+ s8-12 lv3
3N t25+ stop .
-z z5+ 9+ lv1
-z z5+ 10+ good lv2
1N 8-12 stop
2N t22-24 stop ?
P 12-
@takeout:
-M new M4+ !free tp24- lv3-
-x his fit8+ !free ts24- lv3-
@cue_raise:
4M mine ts25+ .
3N t25+ stop .
-y mine longest !free
"""

_SLAMS = """
@blackwood:
5C aces0|aces4 =aces_0 !
5D aces1 =aces_1 !
5H aces2 =aces_2 !
5S aces3 =aces_3 !
@gerber:
4D aces0|aces4 =aces_0 !
4H aces1 =aces_1 !
4S aces2 =aces_2 !
4N aces3 =aces_3 !
@aces:
5C lost0 ts36+ over4 =king_ask !
5N lost0 ts36+ over5 =king_ask !
@aces:
6x best fit8+ lost0-1 .
6N lost0-1 .
P home
-x best fit7+ lv5- .
-N .
@king_ask:
5D kings0|kings4 over5 !nt =kings_0 !
5H kings1 !nt =kings_1 !
5S kings2 !nt =kings_2 !
5N kings3 !nt =kings_3 !
6C kings0|kings4 nt =kings_0 !
6D kings1 nt =kings_1 !
6H kings2 nt =kings_2 !
6S kings3 nt =kings_3 !
@kings:
7x best fit8+ ts37+ .
6x best fit8+ .
P home over6
6N .
@quantitative:
6N t32+ .
P
... *M 5M:
6M !contested honour|top .
... *x 5+N:
7x tops .
6x .
"""

_JUDGEMENT = """
# Where the book ends: add partner's least to the hand, and bid what the total is worth.
...:
P told limited
7N t37+ semi stop shown6+ =slam .
4N ts33+ t27+ !void !nt ours !major|over3+|gf home|major shown6+ over4- =blackwood !
6x best fit8+ ts33+ t26+ shown6+ !game|ours over5- =slam .
6N t33+ stop shown6+ over5- =slam .
4M fit8+ nt game !told over3 =game .
4M M7+ nt game over3 =game .
P game
4M fit8+ ts26+ =game .
4M fit8+ t25+ =game .
4M fit8+ M6+ tp25+ =game .
4M fit8+ invited top =game .
4M fit8+ gf limited =game .
4M his fit8+ ts24+ over3 !told =game .
4M M7+ good tp24+ =game .
-M new M4+ open tp25+ lv2- !limited !
-M mine more gf lv3- !
-M his fit7 M3 gf lv3- !
-y new y4+ tp25+ !semi lv3- !limited !
3N tp25+ t23+ stop semi|C5-|D5- !major =game
3N invited top stop !major =game
5m fit8+ ts28+ =game .
-y new y4+ tp25+ lv3- !
4M mine M6+ fit7+ tp26+ =game .
+x mine x6+ tp25+ lv3 ours !
X !ours t22+ over3- shown6+ !trumps !free|t25+ =strength !
X !ours t23+ over4+ shown6+ =penalty
X !ours t18+ over5+ shown6+ mine:S|mine:H =penalty
X !ours t20+ trumps over2+ shown10+ =penalty
3M his|mine fit8+ ts23-25 room25+ !told !invited !gf ours|shown12+ ?
2N tp23-24 t22+ room25+ stop !major !told !invited !gf ?
3m his|mine fit8+ ts23-25 t22+ room25+ !told !invited !gf ours ?
3x mine x6+ good tp23-24 room25+ !told !invited !gf ours ?
P told
-x his|mine fit8+ ts18+ !ours lv2- =competes
-x his fit9+ ts17+ !ours lv3 =competes
4M his fit10+ !ours =competes
-x mine more x6+ !ours lv2- =competes
-y new y5+ good tp19+ !ours lv2- =competes
-x his|mine fit8+ ours prefer best lv3- ts24- =preference
-x his fit7+ ours prefer lv2- ts24- !nt =preference
-x mine x6+ more ours !home lv2-
-M mine more nt lv2- tp22- !semi
3N t26+ ours !major =game
P !forced
-x his fit8+ lv4- =reply
-x mine more x6+ lv3- =reply
-N stop lv3- !major =reply
-y new y4+ lv3- =reply !
-x his|mine fit7+ =reply
-x his|mine =reply
-y y4+ =reply
P
"""

BOOK = "".join(
    (_SLAMS, _OPENINGS, _NO_TRUMP, _STRONG_AND_WEAK, _RESPONSES, _REBIDS, _DEFENCE, _JUDGEMENT)
)
