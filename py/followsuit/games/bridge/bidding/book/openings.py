"""Opening bids, and what follows the strong 2 clubs and the weak ones."""

PAGES = """
:
3N 25-27 bal
2C 22+ =strong !
2C p22+ 18+ !semi =strong !
2C huge =strong !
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
3m 5-10 m8+ seat1-3 =preempt
# In fourth seat there is nobody to shut out, so these expect to make.
4M 7-12 M8+ seat4
5m 9-12 m9+ seat4
3y 9-12 y7+ good solid|10+ seat4
3m 8-12 m8+ seat4
2M 9-13 M6+ good seat4
2D 10-13 D6 good seat4
P 12-
2C:
2M 7+ M5+ tops !!
3m 7+ m5+ tops !!
2N 8+ semi !!
2D =waiting !
2C (**):
-y 7+ y5+ good lv3- !!
-N 8+ semi stop lv3- !!
X trumps 4+ =penalty
P
2C (**) P | 2C (**) P (**):
-N bal stop lv3-
X held2- !free|over4- H5- S5- =takeout !
4M M6+ lv4 good
-y y5+ lv3- !
-y y5+ lv4
X =takeout !
2C 2D | 2C 2D (X):
2N 22-24 bal
3N 25-30 bal
4N 31+ bal
-y y5+ !
-y y4+ !
2C 2D -x:
4x x4+ 4- D/x .
4x x3 2-4 !flat D/x .
-x x3+ 5+ D/x|x4+|!semi !!
3C 4- C/x =second_negative !
-y y5+ 5+ !!
2N 7- !
3N 9- semi
@second_negative:
4M mine M6+ p25+ .
3N 25+ semi .
3M mine M6+
3y new y4+ !
3M mine
2C -x | 2C 2N:
when gf !contested
-x his x3+ lv4- !
-y new y5+ !
2N 22-24 semi !
3N 22-24 semi
-y new y4+ !
2x | 2x (X) | 2x (**):
4N x2+ 20+ s22+ !void =blackwood !
4x x4+ 16- D/x =raise_preempt .
4x x2+ 17-21 D/x .
2-N 15+ x2+ !natural =feature_ask !
-y p16+ y5+ good lv3- !
2-N 17+ !natural =feature_ask !
2-N 15-17 stop natural ?
3N 17+ stop .
3x x3+ 14- =raise_preempt .
X free trumps 13+ =penalty
P 16-
2x 2N:
when !natural
3N solid:x .
3y 8+ honour guard y2+ =feature !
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
4x x1 17+ D/x .
4x x4+ D/x =raise_preempt .
4x x3 !flat D/x =raise_preempt .
4x judged x2+ D/x free =raise_preempt .
3N 16+ semi|18+ stop .
5x x4+ !semi x/H =raise_preempt .
X free trumps 13+ =penalty
P 16-
4x | 4x (X) | (**) 4x | (**) P (**) 4x:
when !coded shown9-
4N 19+ aces2+ aces3+|21+ x1+ !void =blackwood !
6x 20+ aces3+ =slam .
6x judged 13+ =slam .
4N judged 13+ =blackwood !
"""
