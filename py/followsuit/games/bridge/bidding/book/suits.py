"""After an opening of one in a suit: responses, then rebids."""

PAGES = """
1x (X):
2N x4+ s10+ 9+ !natural =limit_raise !
R 10+ =strength
3x x4+ 8- x5+|C/x !flat =raise_preempt
2x x3+ s6-9 D/x
+y y6+ good 5-9 =preempt
1y y4+ 6+ !
2x x4+ s6-9
2-y y5+ 6-9 y6+|good
1N 7-9
P 9-
@limit_raise:
4M mine ts25+ .
3N t25+ !major .
3x mine longest .
1x (X) R | 1x (X) R (**):
X free trumps =penalty
-y y5+ new 13- lv2-
-x x6+ 13- lv2
P
1x (X) R P (**) | 1x (X) R (**) P | 1x (X) R (**) P (**):
X held4+ over2- =penalty
1M:
^y y1- M4+ s13+ 10-15 splinters =splinter !!
2N M4+ s13+ 12+ !passed !natural =jacoby !!
2N 13-15 bal M2- natural !!
+y p18+ y5+ good =jump_shift !!
4M M5+ 9- !semi =raise_preempt .
3M M3+ s10-12 s11+|10+ 9+|M4+ ?
2M M3+ s6-10
1S S4+ 6+ longest|11- !
3N 15-17 bal M2
2H H5+ p13+ 11+ H/M two_over_one !!
2m m4+ 12+ two_over_one !!
2C C3+ 12+ two_over_one !!
1N 6-12 M3- two_over_one =forcing_no_trump !
2H H5+ p10+ 9+ H/M !two_over_one !
2m m4+ 10+ !two_over_one !
2C C3+ 11+ !two_over_one !
1N 6-10 M2- !two_over_one
P 5-
1m:
+y p17+ y5+ good 17+|D/y =jump_shift !!
2C C/m C5+ 12+ C>H C>S two_over_one !!
2C C/m C5+ 12+ C>H C>S !two_over_one !
1y y4+ p6+ 5+ !
3N 16-19 bal H3- S3-
2N 13-15 bal H3- S3- !!
3m m4+ 10-12 m5+|C/m !flat|12 H3- S3- ?
2C C/m C4+ 13+ two_over_one !!
2C C/m C4+ 11+ !two_over_one !
2m m4+ p6-10 m5+|C/m !flat H3- S3-
1N 6-12 H3- S3-
3N 13-18
2C C/m C3+ 13+ two_over_one !!
2C C/m C3+ 13+ !two_over_one !
1D D3+ 13+ !
P 5-
1x (1N):
X 10+ =penalty
2x x3+ s6-9 x5+|D/x
2y y6+ 5-9 good|y7+ .
P 9-
1M (2x) | 1M (2M):
when suits1 coded
4M M4+ s10+ .
-o M3+ s11+ lv3- =cue_raise !
3M M3+ s7-10
X 11+ M2- =penalty
1M (2N):
when coded
4M M3+ s11+ .
3M M3+ s7-10
X 10+ M2- =penalty
1M (*x):
-x M3+ s13+ lv3- theirs =cue_raise !!
4M M3+ s13+ .
+M M3+ s10-12 lv3 ?
4M M4+ s8+ M5+|!semi =raise_preempt .
4M judged M3+ s7+ over3+ .
-M M3+ s6-10 lv2
-M M3+ s9-12 lv3
-W W5+ 6+ lv1 !
-y y5+ p11+ 10+ lv2 !
-y y5+ 12+ lv3 !
X W4+ 6+ over1 !theirs:W !natural =negative !
X W4+ 8+ over2 !theirs:W !natural =negative !
X C4+ D4+ 8+ !stop|11+|over2 over2- theirs:W !natural =negative !
1C (1D):
X H4 S4 6+ !natural =negative !
1M M4+ 6+ !
1m (1H):
1S S5+ 6+ !
X S4 6+ !natural =negative !
1m (*M):
-y y5+ p11+ 10+ lv2 y>W !
2W W5+ p11+ 10+ !
3-W W5+ p12+ 11+ !
X W4+ 6+ over1 !natural =negative !
X W4+ 7+ over2 !natural =negative !
1m (2w):
2M M5+ p11+ 10+ !
X H4+|S4+ H3+ S3+ 8+ !natural =negative !
X H4+|S4+ 11+ !natural =negative !
1x (*y):
P y5+ good:y 13-
-z z5+ 6+ lv1 !
-z z5+ p11+ 10+ lv2 !
3N 13-17 stop .
2N 11-12 stop ?
-z z4+ 11+ lv2 z/H !
-z z5+ 12+ lv3 !
3x x4+ s11-12 ?
-y 13+ lv3- theirs =cue !!
2x x4+ s6-10
1N 6-10 stop
4M M6+ p11+ M7+|over3+ .
4M M5+ p14+ over3+ good|M6+ .
4M judged M6+ p9+ over3+ good .
3N 12+ stop over3 .
X 11+ held1+ over3+ =penalty
-y 14+ lv4 theirs =cue !!
P 13-
@reverse:
3M his M4+ 7+ !!
2y mine y5+ !
2N 8- !major !natural =weak_relay !
3N 9-12 !major semi stop
3m his fit7+ 9+ !!
@jacoby:
when !free
3y y1- side =shortness !
4y y5+ good side !
3a p18+ !
3N p15-17 =no_shortness !
4a p14-
~ 1M 3M:
when invited !contested
4M s14-19 .
P s13-
~ 1m 2N | ~ 1m 3N:
when !contested
6N t33+ semi .
4N t31-32 semi =quantitative ?
3N t30- semi|m5-
~ 1M 2M:
4M s19+ .
4M s17+ M6+ .
4M judged contested over3+ .
2N 17-18 bal stop ?
-y s16-18 y4+ lv3- !contested !natural =game_try !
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
^z z1- y4+ s19+ D/y splinters =splinter !!
4y y4+ s19+ D/y
4y y3 long:y s19+ D/y
4y judged y4+ D/y free over3+
3y y3 long:y s16-18 D/y ?
2y y3 long:y s15- D/y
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
1N p12+ 11 bal stop !free
4x p19+ x6+ good D/x
4x judged x6+ good D/x free over3+
+x p16-19 15+ x6+ lv3 ?
3-x p16-19 x6+
3N p20+ x6+ x/H stop
+x p20+ x6+ lv3 x/H ?
2-z z4+ z/x x4+ 18- x5-|p15+|z5+ !free|p15+
2x x6+ p15-
2x x6+ 14-
3N 19+ stop
3y y4+ s19+ y/H ?
-o p17+ 16+ lv3- =cue !
P free 16- losers5+
2y y3 s15- x4-|!semi
2x x5+ p15-
~ 1x 1N:
+z p19+ z4+ lv3- =jump_shift !!
4x p20+ x6+ good D/x
3N 19+
2-z p17+ z4+ x/z x5+ =reverse !
3x p17-19 x6+ ?
2N 17-18 !void ?
2H H4+ H/x 18-
2-z z4+ z/x 18- !bal
2x x6+ p16-
2m m3+ forced m>=w
2C C2+ forced
P 16-
~ 1x 1N 2-z:
when !forced
3x x3+ 10-12 D/x ?
2x x2+ x>=z|z3 6-10 z/x =preference
2N 10-12 z3- ?
3z z4+ s11+ 8+ z5+|D/z ?
2y y6+ p6-10 .
P
~ 1x 2-y:
4y y3+ s15-17 D/y
4N y3+ s20+ D/y !void =blackwood !
4y y3+ s18-21 D/y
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
3N 18+ stop
3N 15+ stop contested y2-
2N 12-14 stop !free !
-x x5+ !free lv3
P free 15- losers6+
~ 1x +y:
-y y3+ honour lv3- !
-x x6+ !
1x (*y) X | 1x (*y) X (**):
when !natural
P forced y5+ good:y =penalty
-y s19+ H4+|S4+ lv3- !free =cue !!
4M M4+ s19+
+M M4+ s16-18 lv3- ?
-M M4+ s15- lv2-
-M M4+ s15- lv3 !free
-M M4+ s14+ lv3
3N 18+ stop
-N 12-14 bal stop !free lv2-
+x x6+ p16+ lv3- ?
-x x6+ p15- lv3- !free|lv2-
-y p19+ lv3- !free =cue !!
-z z4+ z/x lv3- !free
-y p17+ lv3- !free =cue !!
P free losers7+
-M M3 lv1
-x x5+
1x (*y) P | 1x (*y) P (*y):
X y2- over2- !free|16+ x5- =takeout !
X y1- over3 14+ !free|17+ x5- =takeout !
1N 18-19 bal stop
2N 18-19 bal stop over2
3N 19+ semi stop over3
X 19+ over3- =takeout !
-z z4+ p15+ lv2- z/x
-x x6+ lv2- !free|p15+
-x x6+ p15+ lv3
P 18- losers6+
~ 1C 1D 1H:
when !natural
1S S4+ 6+ H3- !
2S 12+ S3- H3- !guard =fourth_suit !!
~ 1C 1D 1H 1S:
when !natural
4S S4 s19+
3S S4 s16-18 ?
2S S4 s15-
2N 16-18 semi ?
1N 15- semi
~ 1x 1y 1z:
2z z4+ s6-11
~ 1x 1M 1N:
2m M5 11+ new_minor =new_minor !
@new_minor:
3M long M3+ 14+
-M long M3+
2M new M4
3N top
2N
~ 1x 1y 2N:
3y y5+ 6+ D/y !!
~ 1x 1M 2M:
4M ts25-30 .
3M ts23-24 s11+ ?
P ts23-
~ 1x 1y 3x:
when invited
4N x2+ ts31+ D/x !void =blackwood !
4x x2+ s7+ D/x .
3y y5+ 8+ D/y y6+|!stop|!semi !!
3N 8-14 !major .
~ 1x 1y 1N:
+z z4+ p13+ y5+ lv3 !!
2H H4+ y5+ H/y 6-10
2y y5+ p6-11 y6+|!bal D/y .
~ 1x 2-y 2-z | ~ 1x 2-y 2x:
3x x3+ 10-12 s13- D/x ?
3y y6+ 10-11 !major
P 11- x2 !forced
~ 1x 1y 1z | ~ 1x 1y 2-z:
-u 12+ !major !guard|y5+ lv2- !natural =fourth_suit !
1N 7-10 !major stop y5- x3-|semi
~ 1x 1y 2-z:
2x x2+ x>=z|z3 6-10 y5- z/x !free =preference
~ 1x 1y 1z | ~ 1x 1y 2-z | ~ 1x 1y 1N:
2y y6+ p6-11
3y y6+ p12-14 12- ?
2N 11-12 !major stop ?
2N 10 x1- !major stop !bal ?
1x (*y) X -z:
when !natural
-y 13+ !major lv3- !stop|!semi =cue !!
@fourth_suit:
-M his M3+ !mine
3N 15+ semi stop covers
-N semi stop covers lv2
-x mine more
-N stop covers lv3-
-x mine x5+ !free !his lv3-
-x mine x4+ !free !his lv3-
@weak_relay:
3M his M3+
3N 19+ .
3x mine longest
"""
