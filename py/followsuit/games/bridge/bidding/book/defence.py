"""When the other side has opened: overcalls and doubles, and the answers to them."""

PAGES = """
# Over their redouble partner's pass only says that it has no suit to name.
... X (R) P:
when asking over4-
-N 18+ bal stop lv2- =escapes
-y y4+ =escapes
-y y3+ =escapes
(1m) | (1m) P:
when !natural
2m H5+ S5+ 6+ =michaels !
2N w5+ H5+ 6+ over1 free =unusual !
(1M):
when !natural
2M W5+ C5+|D5+ 6-10 =michaels !
2M W5+ C5+|D5+ 16+ =michaels !
4N C5+ D5+ p21+ =unusual !
2N C5+ D5+ 6+ =unusual !
(1x):
1N 15-18 bal stop
X 18+ =takeout !
4M M8+ 5-11 =preempt
4M M7 7-11 good losers6- =preempt
3+y y7+ 5-10 good =preempt
3y y7+ 5-10 good|honour =preempt
2+y y6 5-10 good =preempt
1y y5+ 8-17 honour|10+
2H H5+ good p12-19 10-17
2-y y5+ p11-19 10-17 good|y6+|13+
X 12+ takeout =takeout !
X 11+ takeout x1- =takeout !
P 17-
(1x) P:
1N 12-15 bal stop
2N 19-21 bal stop
X 15+ !bal|16+ =takeout !
+y y6+ 12-14 good lv3-
4M M7+ 10-15 good
1y y5+ 7-15
2-y y5+ 9-15
X 8+ takeout =takeout !
1N 11 bal stop
1y y4+ 9-15 good
P 15-
(1N) | (1N) P:
when natural
X 15+ =penalty
2y y6+ 9-14
2y y5 11-14 good !bal
2N C5+ D5+ never =unusual !
(1N) | (1N) P:
X 15+ =penalty
2D H5+ S4+ 9-14 losers7- =majors !
2D H4+ S5+ 9-14 losers7- =majors !
2N C5+ D5+ 8+ =unusual !
2M M5 C4+|D4+ 10-14 =major_minor
3m m7+ good 14- =preempt
2C C6+|D6+|H6+|S6+ 7-14 p11+ =one_suiter !
P 14-
@one_suiter:
2M M6+ good
2D =waiting
P free
(1N) 2C 2D | (1N) P 2C 2D:
when !natural
P D6+
-y y6+
@majors:
3m m7+ good .
2N H2- S2- C5+ D5+ =unusual !
(1N) 2M | (1N) P 2M:
when !natural
2W W6+ good .
2N M1- =ask_minor !
(1N) X | (1N) P X:
-y y5+ 4- .
-y y4+ 4- !semi .
P
(1N) P (2x) | (2N) P (3x):
when coded
X x5+ good:x 7+ !natural =lead
2M M6+ 11-17 good
-y y6+ 11-17 good lv3
P
(2C) | (2C) P (2D):
-y y6+ good 7+ lv2
-y y7+ good lv3 =preempt
P
(2M):
when !natural
4N C5+ D5+ 14+ =unusual !
3M W5+ C5+|D5+ 13+ =michaels !
(2x) | (2x) P | (3x) | (3x) P:
-x H5+ S5+ 12+ x/H !natural =michaels !
2-N 15-18 bal stop
3N 16+ stop semi over3|C6+|D6+
4M M6+ p18+ good|M7+
X 18+ =takeout !
-y y5+ p13-19 11-17 good|y6+|13+ lv2
-y y5+ p14-19 12-17 good|y6+ lv3
-y y6+ p15-19 12-17 good lv4
X 13+ takeout =takeout !
X 10+ takeout !free =takeout !
P 17-
(3x) 3M | (3x) P 3M | (2x) 3-M:
4M M3+ s9-15 .
(4m) | (4m) P:
4M M6+ p15+ good
X 14+ takeout =takeout !
X 18+ =takeout !
4M M5+ p16+ good
P 17-
(4M) | (4M) P:
4S S5+ p15+ good
4S judged S6+ p11+
4N C5+ D5+ 13+ =unusual !
5m m7+ p17+ good
X 16+ =penalty
P 15-
(1x) 1N (2x) P | 1N (2x) P:
X x2- takeout =takeout !
P
(1x) P (2x) P:
2N C5+ D5+ 7+ D/x !natural =unusual !
-y y5+ 7+ lv2
X 9+ takeout =takeout !
X 11+ x2- H3+|theirs:H S3+|theirs:S =takeout !
-M M4 9+ honour lv2
-y y5+ 9+ good lv3
P
(1x) P (**):
X 18+ over3- =takeout !
1N 15-18 bal stop
1y y5+ 8-17 good|honour
2-y y5+ p12-19 11-17 good
2+y y6 6-10 good =preempt
X 12+ takeout over2- =takeout !
X 15+ takeout over3 =takeout !
X 13+ takeout held1- over3 =takeout !
3y y6+ p14-19 good
3+y y7+ 6-10 good =preempt
4M M6+ p16+ good
4M M8+ good
4M judged M6+ good p11+ over3+
P 17-
(2*) P (4*) | (3*) P (4*):
when !coded
4S S6+ p15+ good
X 18+ =penalty
(2M) 3M:
when !natural
4W W3+ .
4C C3+ =ask_minor
@michaels | @unusual | @majors:
4M his M4+ s10+ .
4M his M3+ s14+ .
-M his M3+ lv3- !free|s8+
-m his m3+ lv3- !free|s8+
-m his m4+ lv4 !free|s8+
5m his m5+ s10+ over4
-y y6+ good !free lv3- new
4N H2-|S2- over4 !his:C !his:D !his:H|!his:S C4+ D4+ =ask_minor !
2N H2-|S2- !free !his:C !his:D !his:H|!his:S =ask_minor !
P free
-x his
(1M) 2M (**) 4C | (1M) 2M 3C | (1M) 2M (**) 3C | (2M) 3M 4C:
when !natural
P C5+
-D D5+ =preference
@ask_minor:
-m m4+ m>=w !free|m5+
(1x) -M 2M | (1x) P 1M 2M | (1x) 1M (**) 2M:
4M s19+ .
3M s16-18 !free ?
3M 15+ !free ?
(1x) -y -z | (1x) -y (**) -z:
4z z3+ s16+ D/z .
-z z3+ s13+ lv3- ?
3N 16+ stop .
+y y6+ p15+ lv3 ?
-y y6+ z2- lv2
-N 12-15 stop z2- lv2- !free
@sos:
-y new !free
@takeout:
P forced held5+ trumps|7+ over2+ =penalty
P forced held5+ trumps 10+ =penalty
P forced held4+ judged 5+ =penalty
P forced trumps over3+ =penalty
P forced over4+ H3- S3- semi =penalty
(1x) X | (1x) P X | (2x) X | (2x) P X | (3x) X | (3x) P X | (1x) P (2x) X | (1x) X (R):
4M M5+ p12+
4M M5+ p10+ over3
4M M4+ 11+ over2+ W3-
3N 13+ stop H3-|theirs:H S3-|theirs:S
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
(1x) X (**) | (2x) X (**) | (3x) X (**) | (1x) P X (**) | (2x) P X (**) | (3x) P X (**):
4M M5+ p12+
4M M4+ p9+ M5+|11+ over3+
4M M4+ 13+
+M M4+ 10-12 lv3- ?
-M M4+ 5-9 lv2-
-M M4+ 9+ lv3
3N 13+ stop
-N 9-12 stop lv2-
-y y5+ 6-11 lv3-
-m m5+ p9-14 lv4
5m m6+ p11+ over4
P 9-
(2x) X -y | (2x) P X -y | (3x) X -y | (3x) P X -y:
when !game
4y y4+ s19+ D/y .
3y y4+ s17-18 ?
3N 21+ stop .
3N 18+ stop p21+ !major .
4M M6+ p20+ good .
4M M6+ p18+ good over3+ .
-z z5+ 18+ lv3-
2N 18-20 stop
-x 21+ lv3- =cue !
P 18-
(1x) 2x -y | (1x) 2N -y:
when !natural !game
4y y5+ 15+ D/y .
3y y5+ 13-14 D/y ?
5y y5+ 19+ y/H .
4y y5+ 16-18 y/H ?
(1x) X -y | (1x) P X -y | (1x) X -y (**):
4y y4+ s22+ D/y .
-N 18-20 bal stop lv2- !major
5y y4+ s22+ !stop y/H .
+y y4+ s19-21 lv3- ?
-y y4+ s16-18 lv3- ?
-z z5+ 18+ lv3-
-z z6+ 15+ lv2-
-N 18-20 stop lv2-
3N 21+ stop
-x 20+ lv3- =cue !
P 17-
(1x) -y | (1x) -y (**) | (1x) P -y | (1x) P (**) -y:
4y y5+ 10- D/y !semi =raise_preempt .
4y y3+ ts25+ D/y .
4y judged y3+ s7+ D/y free over3+ .
-x y3+ ts19+ s11+ lv3- !free|lv2- =cue_raise !
3y y4+ 8- !flat y5+|free =raise_preempt
5y y6+ 9- y/H free !semi =raise_preempt .
4y y5+ 9- y/H over3 =raise_preempt
-y y3+ s6-13 lv2
-y y3+ s8-13 lv3
4M M7+ p15+ .
3N t25+ stop semi|H4- semi|S4- .
+z z5+ 15+ lv3- !
-z z5+ 8+ lv1
-z z5+ 9+ good|z6+|10+ lv2
-z z6+ 11+ good lv3
1N 9-12 stop !free|11+
2N t22-24 stop ?
P 12-
@takeout:
-o ts24+ 12+ H4+|S4+ lv3- !free =cue !
4M his M4+ ts25+ .
3N t24+ stop .
-x mine x6+ !free lv3- tp24-
+M his M4+ ts22-24 lv3 !free ?
-M his M4+ !free
-M his M4+ ts18+ lv3-
-M new M4+ !free tp24- lv3-
-x his fit8+ !free ts24- lv4-
-M his M3 !free ts24- lv2-
-N stop 6+ !free lv1
-N stop 10+ !free lv2
-y y4+ !free tp24- lv4-
-y y3+ !free tp24- lv4- !mine
-x mine x6+ !free lv4 tp26-
@cue_raise:
4M mine ts25-30 .
3N t25+ stop !major .
-y mine longest !free ts24-
"""
