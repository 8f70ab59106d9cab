"""Where the book ends. Normal adds partner's least to the hand, and Expert weighs the calls."""

PAGES = """
...:
P told limited
P doubled !ours !forced held2+|!major|!suit
R punished suit over2- held2- elsewhere !natural =sos !
R never punished suit over3- !natural =sos !
-y y5+ punished held1- prefer|y6+|new lv3- !gf =escapes
-y y4+ punished held2- prefer lv3- !gf =escapes
# Slams
7N t37+ semi stop shown6+ =slam .
4N ts32+ t26+ !void !nt ours !major|over3+|gf home|major|agreed shown6+ =blackwood !
4N ts30+ losers4- aces3+|losers3- !void !nt ours home|major|agreed shown6+ !limited =blackwood !
4N judged ts26+ 11+ !void !nt heard !game|!limited =blackwood !
4N never !nt heard =blackwood !
4N never !heard !ours C5+ D5+ =unusual !
-y side control ts30+ top majored ours over3+|gf !game lv3-4 !natural =control !
-y side control ts32+ majored ours over4 lv4-5 !natural =control !
-y never side majored ours over3+|gf lv3-5 !natural =control !
6x best fit8+ ts31+ t26+ shown6+ !game|ours over5- =slam .
6x best fit8+ ts30+ losers5- aces2+ fit9+|losers4- over5- !limited =slam .
6N t32+ stop shown6+ over5- =slam .
6x judged fit8+ ts25+ over5- !game|!limited =slam .
6x judged x6+ good tp26+ over5- !game|!limited =slam .
6x judged x7+ good p19+ over5- =slam .
6N judged t28+ stop over5- !game|!limited =slam .
4N t31-32 nt =quantitative ?
4C never nt over2- !natural =gerber !
# Games
4M fit8+ nt game !told over3 =game .
4M M6+ more M7+|good|!semi nt game over3 =game .
4M mine M5+ H5+ S5+ best nt game over3 =game .
4M judged fit7+ M5+|long nt game over3 =game .
5m judged fit9+ nt game over3 =game .
P game
4M fit8+ ts25+ =game .
4M fit8+ t25+ =game .
4M fit8+ M6+ tp25+ =game .
4M fit8+ invited top fit9+|!semi|losers7- =game .
4M fit8+ gf limited|majored =game .
4M his fit8+ ts24+ over3 !told =game .
4M M6+ good tp24+ mine|M7+ =game .
4M fit8+ s18+ his =game .
4M fit9+ ts22+ losers9- !told =game .
4M mine M6+ fit7+ tp24+ =game .
4M M6+ good losers4- p16+ =game .
5m fit9+ ts26+ !semi =game .
-M new M4+ open tp25+ lv2- !limited ours|gf !punished !
-M mine more gf lv3- !
-M his fit7 M2-3 gf lv3- !
-y new y4+ tp25+ !semi|t28+ lv3- !limited ours|gf !punished !
3N tp25+ t23+ stop semi|C5-|D5- !major =game
3N invited top stop semi|13+ !major =game
5m fit8+ ts27+ =game .
-y new y4+ tp25+ lv3- ours|gf !punished !
4M mine M6+ tp26+ ours !nt =game .
4M M6+ solid|M7+ good p18+ heard over3+ =game .
4M judged fit8+ ts21+ =game .
4M judged fit7+ tp23+ =game .
4M judged M6+ good tp20+ =game .
4M judged M5+ good p18+ =game .
3N judged tp21+ stop =game
5m judged fit8+ ts24+ =game .
5m judged fit10+ ts18+ =game .
5m judged m6+ tp21+ =game .
# Doubles
-y new y6+ good p18+ !ours !gf lv4- =competes
-y new y7+ good p20+ !ours !gf lv5 =competes
X 13+ takeout low over2- held2- !limited =takeout !
X 10+ top takeout low over2- last held2- raised|over1 !limited =takeout !
X 16+ takeout low held2- losers6- !limited =takeout !
X 18+ held2- top low over2- !limited =takeout !
X t21+ 9+ held2- last suit over2- !major !limited !coded =takeout !
X t23+ 10+ held2- last|low suit over3- !major !limited !coded =takeout !
X judged 9+ takeout low =takeout !
X never low =takeout !
X t24+ over4+ shown6+ =penalty
X t18+ over5+ shown6+ mine:S|mine:H =penalty
X t21+ 10+ aces1+ held3+ over4+ heard !coded =penalty
X 10+ trumps over4+ heard !coded =penalty
X t22+ 8+ !suit heard !coded =penalty
X t21+ trumps over2+ shown6+ !low =penalty
-o t25+ lv3- heard !gf !stop|!semi =cue !!
X t25+ held2+ over3+|!suit !low !coded =penalty
X 17+ aces2+|19+ over4+ !coded =penalty
X 20+ over3 !low !coded =penalty
X judged 12+ over3+ !low !coded =penalty
X judged 8+ trumps !low !coded =penalty
X judged t20+ over4+ suit shown6+ !coded =penalty
X judged t22+ held3+|!suit shown6+ !low !coded =penalty
# Invitations
3M his|mine fit8+ ts23-25 ts24+|!flat room25+ !told !invited !forced !gf ours ?
3+M his|mine fit8+ ts23-25 room25+ !gf !ours ?
2N tp23-24 t23+ room25+ stop !major !doubled !told !invited !forced !gf ?
3m his|mine fit8+ ts24-25 t22+ room25+ !told !invited !forced !gf ours ?
3x mine x6+ good tp23-24 room25+ !told !invited !forced !gf ours ?
P told
# Part scores
-x his|mine fit8+ ts17+ !ours lv2- =competes
-x his|mine fit9+ ts15-24 !ours lv3 =competes
-x his|mine fit8+ ts21+ !ours lv3 =competes
4M his fit10+ !semi losers8- !ours =sacrifice .
4M fit9+ losers7- held1- raised !ours over3+ =sacrifice .
4M M7+ losers6- raised !ours over3+ =sacrifice .
5-x fit10+ losers7- held1- !ours over4+ =sacrifice .
5m m8+ losers5- !ours over4+ =sacrifice .
-x his|mine fit8+ losers7- held2- !ours lv3 =competes
-m his|mine fit9+ losers7- !semi !ours lv4 =competes
-x mine x7+ losers5- !ours lv3-4 =competes
-y new y6+ good 9+ losers6- !ours !gf lv3 =competes
-x mine more x6+ !ours lv2- =competes
-x mine more x6+ good p15+ !ours lv3 =competes
-x mine x8+ !ours lv3-4 =competes
-y new y5+ tp19+ !ours !gf lv2- =competes
-y new y5+ 7+ last suit|y6+ honour|y6+|raised|lv1 !ours !gf lv2- =competes
-x judged his|mine fit7+ !ours lv2- =competes
-x judged his|mine fit8+ !ours lv3-4 =competes
-x judged mine more !ours lv3-4 =competes
-y judged new y5+ 7+ last|10+ !ours !gf lv3- =competes
-y judged new y6+ 6+ good|last|10+ !ours !gf lv4- =competes
-y judged y7+ p12+ !ours lv5 =competes
-y judged new y5+ p17+ !ours lv4 =competes
-N judged tp19+ stop semi heard !ours lv1 =competes
4M judged fit8+ !ours over3+ =sacrifice .
4M judged fit9+ !ours =sacrifice .
5-x judged fit9+ !ours over4+ =sacrifice .
-x his|mine fit8+ ours prefer best lv3- ts24- =preference
-x his fit7+ ours prefer lv2- ts24- !nt =preference
-x mine x5+ more ours !home lv2- tp23-
-y new y5+ p19+ ours contested !major !told lv3- ?
-M mine more nt lv2- tp22- !semi
-x judged his fit7+ ours prefer lv4- ts24- =preference
-x judged mine more x6+ ours lv3 limited|punished =escapes
3N t24+ ours !major !told =game
P !forced
# Answers, where a pass will not do
-x his|mine fit8+ lv4- =reply
-x mine x6+ lv3- =reply
-N stop lv3- !major =reply
-y new y4+ lv3- =reply
-x his|mine fit7+ =reply
X !low forced|gf =penalty
-x mine x5+ =reply
3N !major !void !punished =reply
-x his|mine =reply
-y y4+ =reply
P
"""
