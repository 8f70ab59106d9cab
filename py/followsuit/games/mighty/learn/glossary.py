"""Mighty's own words."""

from followsuit.presentation.glossary import term

TERMS = (
    term("The mighty", "마이티", "The card that always wins in Mighty: the ace of spades, or the ace of diamonds when spades are trump.", "무조건 이기는 카드예요. 스페이드 에이스이고, 기루다가 스페이드일 때는 다이아몬드 에이스예요.", "count-the-hand call-the-right-friend force-out-the-mighty save-the-mighty"),
    term("Joker", "조커", "In Mighty, the second strongest card. It has no power on the first trick or the last, or when it is called.", "마이티 다음으로 센 카드예요. 초구와 막구에, 그리고 조커콜을 당했을 때는 힘이 없어요.", "count-the-hand joker-in-time call-the-joker save-the-mighty"),
    term("Joker call", "조커콜, 조콜", "In Mighty, a lead of the 3 of clubs that makes the joker come out with no power. When clubs are trump, the 3 of spades calls. Players shorten it to jokol.", "선이 클로버 3을 내면서 조커를 힘없이 끌어내는 것이에요. 기루다가 클로버일 때는 스페이드 3으로 해요.", "joker-in-time call-the-joker"),
    term("Joker sign", "싸인", "In Mighty, a convention by which declarer and the friend tell each other who has the joker. Declarer's first losing lead denies it with a 3, 6, 9, 10, J, Q or K, and shows it with any other. The friend's first return means the opposite.", "주공과 프렌드가 조커가 누구에게 있는지 서로 알리는 약속이에요. 주공이 처음 돌리는 질 카드가 3, 6, 9, 10, J, Q, K면 없다는 뜻, 나머지는 있다는 뜻이에요. 프렌드가 처음 돌리는 카드는 그 반대예요.", "joker-sign"),
    term("Point card", "점수 카드", "In Mighty, an ace, king, queen, jack or 10. There are 20, and a bid says how many a side will take.", "마이티에서 에이스, 킹, 퀸, 잭, 10을 말해요. 모두 20장이고, 이 카드를 몇 장 가져오는지로 승부가 나요.", "bid-its-worth bank-points take-the-points feed-your-side starve-the-other"),
    term("Declarer in Mighty", "주공", "The winner of the bidding, who takes the kitty, names the friend and leads first.", "선거에서 이긴 사람이에요. 바닥 카드를 가져오고, 프렌드를 부르고, 초구의 선이 돼요.", "aid-declarer read-the-friend"),
    term("Friend", "프렌드", "In Mighty, declarer's ally: the holder of the card that declarer names. Nobody else knows who it is until that card is played.", "주공이 부른 카드를 가진 사람으로, 주공과 한편이에요. 그 카드가 나올 때까지는 본인만 알아요.", "call-the-right-friend aid-declarer use-the-friend read-the-friend choose-your-side"),
    term("The sides in Mighty", "여당, 야당", "Declarer and the friend are one side. The other three are the defenders.", "주공과 프렌드가 여당이고, 나머지 셋이 야당이에요.", "draw-their-trumps feed-your-side starve-the-other read-the-friend choose-your-side"),
    term("A bid in Mighty", "선거, 공약", "A trump suit, and the point cards that your side will take: from 13 to 20. The last bid is the contract.", "기루다와 함께, 점수 카드를 13장에서 20장 가운데 몇 장 가져올지 내거는 것이 공약이에요. 공약을 겨뤄 주공을 뽑는 것이 선거예요.", "count-the-hand bid-its-worth"),
    term("Giruda", "기루다, 노기루다", "What Mighty's players call trump. Only the mighty and the joker stand above it.", "마이티에서 으뜸 무늬를 부르는 말이에요. 그보다 센 카드는 마이티와 조커뿐이에요. 기루다 없이 하는 것이 노기루다예요.", "count-the-hand choose-the-trump draw-their-trumps"),
    term("Burying", "바닥 카드, 묻기", "In Mighty, declarer takes the three undealt cards, the kitty, and then buries any three. Buried point cards count for declarer's side.", "나눠 주고 남은 세 장이 바닥 카드예요. 주공은 이것을 가져온 뒤 세 장을 골라 묻고, 묻은 점수 카드는 여당 몫이 돼요.", "bid-its-worth bury-for-a-void bank-points"),
    term("First and last trick", "초구, 막구", "In Mighty the joker has no power on either, and the first may not be led with a trump.", "첫 트릭이 초구, 마지막 트릭이 막구예요. 둘 다 조커가 힘을 못 쓰고, 초구에는 기루다를 먼저 낼 수 없어요.", "joker-in-time choose-your-side"),
    term("Gan", "간 치기(간을)", "What Mighty's players call trumping a suit that you cannot follow.", "따라 낼 무늬가 없을 때 기루다로 잡는 것이에요.", "bury-for-a-void watch-the-voids"),
    term("Chogan", "초간", "In Mighty, trumping the first trick. A trump may not be led to it, but a player who cannot follow suit may play one.", "초구에 간을 치는 것이에요. 초구에 기루다를 먼저 낼 수는 없지만, 따라 낼 무늬가 없으면 기루다로 잡을 수 있어요."),
    term("Magong", "마공", "An attack on the mighty: a lead of its suit, which forces it out if its holder has no other card of that suit and no joker.", "‘마이티 공격’의 준말로, 마이티를 끌어내려고 그 무늬를 돌리는 것이에요. 그 무늬가 마이티뿐이고 조커도 없으면 마이티를 낼 수밖에 없어요.", "force-out-the-mighty save-the-mighty"),
    term("Top card", "탑", "In Mighty, the highest card left in its suit. Once the ace has gone, the king is top.", "그 무늬에서 남은 카드 중 가장 높은 카드예요. 에이스가 빠지면 킹이 탑이 돼요.", "take-the-points keep-your-strength"),
    term("Small card", "물패", "In Mighty, a card that is no point and is unlikely to win a trick.", "점수도 아니고 트릭을 따기도 어려운 낮은 카드예요.", "starve-the-other keep-your-strength"),
    term("Redeal", "딜미스", "In Mighty, a player with no point card may have the cards dealt again.", "점수 카드를 한 장도 못 받은 사람이 카드를 다시 돌리자고 하는 것이에요.", "count-the-hand"),
    term("Run, back run", "런, 백런", "In Mighty, a run is all 20 point cards for declarer's side, and a back run is 11 or more for the defenders. Each doubles the score.", "여당이 점수 카드 20장을 다 가져오면 런, 야당이 11장 이상 가져가면 백런이에요. 둘 다 점수가 두 배예요."),
    term("No friend", "노프렌드", "In Mighty, declarer's announcement of playing alone against four, for double the score.", "주공이 혼자서 넷을 상대하겠다고 밝히는 것이에요. 점수가 두 배가 돼요.", "call-the-right-friend"),
)
