"""Asking for aces, key cards and kings, and showing controls. These come before all else."""

PAGES = """
# Over their bid: double with none, pass with one, and the next bids with two and three.
@blackwood | @gerber:
when free
X aces0|aces4 =aces_0 !
P aces1 =aces_1
1st aces2 =aces_2 !
2nd aces3 =aces_3 !
@keycard:
when free
X keys0|keys3 =keys_0 !
P keys1|keys4 =keys_1
1st keys2|keys5 !queen =keys_2 !
2nd keys2|keys5 queen =keys_2_queen !
@blackwood:
when !free
5C aces0|aces4 =aces_0
5D aces1 =aces_1
5H aces2 =aces_2
5S aces3 =aces_3
@keycard:
when !free
5C keys0|keys3 =keys_0
5D keys1|keys4 =keys_1
5H keys2|keys5 !queen =keys_2
5S keys2|keys5 queen =keys_2_queen
@gerber:
when !free
4D aces0|aces4 =aces_0
4H aces1 =aces_1
4S aces2 =aces_2
4N aces3 =aces_3
@aces | @keys:
5C lost0 ts36+ over4 =king_ask !
5N lost0 ts36+ over5 =king_ask !
@aces | @keys:
7x best fit8+ lost0 ts28+ judged =slam .
7N lost0 t33+ judged =slam .
6x best fit8+ lost0-1 =slam .
6x mine x6+ solid|x7+ good lost0-1 =slam .
6x fit7+ lost0-1 judged =slam .
6N lost0-1 stop =slam .
P home ours
P doubled !ours
X !ours =penalty
-x best fit7+ lv5- =stops .
-N lv5- =stops .
-x best =stops .
# A sign-off allows for the lower of two counts.
@stops:
6a keycard keys3+ ours trumped .
6a aces4 ours trumped .
X !ours =penalty
P
@slam:
when ours
P
@king_ask:
when !free
5D kings0|kings4 over5 suit =kings_0 !
5H kings1 suit =kings_1 !
5S kings2 suit =kings_2 !
5N kings3 suit =kings_3 !
6C kings0|kings4 !suit =kings_0
6D kings1 !suit =kings_1
6H kings2 !suit =kings_2
6S kings3 !suit =kings_3
@kings:
7x best fit8+ ts36+ =slam .
7N t35+ judged =slam .
6x best fit8+ =slam .
6x mine x6+ solid =slam .
P home over6
6N =slam .
@splinter:
4a wasted ts31- .
4a ts28- .
@splinter | @control | @shortness | @no_shortness:
when majored !told
4N ts31+ !void =blackwood !
4N judged ts28+ !void =blackwood !
-y side control ts29+ !wasted|ts30+ lv4- !natural =control !
-y side control ts32+ lv5 !natural =control !
-y never side lv5- !natural =control !
6a ts32+ =slam .
6a judged ts29+ =slam .
4a .
X !ours =penalty
-a lv5 .
@quantitative:
6M long M3+ t32+ =slam .
6N t32+ =slam .
6N judged t30+ =slam .
6x judged fit8+ ts30+ =slam .
5M long M3+ .
P
NT1 5N | NT2 5N:
7N top .
6N .
... *M 5M:
when !contested !told
6M honour|top .
P
...:
5N never trumped ours over4- =trump_ask !
@trump_ask:
7a tops .
6a .
"""
