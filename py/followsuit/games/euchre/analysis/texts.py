"""The words of Euchre's analyser."""

from followsuit.core.messages import Text


class Key:
    call = Text("Call", "부르기")


class Compare:
    first_round = Text("First round", "첫 바퀴")
    second_round = Text("Second round", "둘째 바퀴")
    by_score = Text("At another score", "점수가 달랐다면")
    scores = Text("Us–Them", "우리 : 상대")
    score = Text("{us}–{them}", "{us} 대 {them}")


class Wrong:
    foreign = Text("The {card} is not in the deck, which runs from nine to ace.", "{card:은/는} 유커에 없는 카드예요. 9부터 에이스까지만 써요.")
    no_joker = Text("The joker is not in the deck unless its house rule is on.", "조커는 하우스 룰에서 켜야 쓸 수 있어요.")
    must_name = Text("The joker is turned up, so the dealer must first name its suit.", "조커가 펼쳐졌으니 딜러가 먼저 무늬를 정해야 해요.")
    must_go_alone = Text("By house rule the dealer's partner who orders up must go alone.", "하우스 룰에 따라 딜러의 짝이 첫 바퀴에 트럼프를 정하면 혼자 해야 해요.")
    not_farmers = Text("A farmer's hand holds only nines and tens, so not the {card}.", "농부의 패는 9와 10뿐이라 {card:이/가} 있을 수 없어요.")
    dealers = Text("The dealer picked up the {card}, so nobody else can hold it.", "{card:은/는} 딜러가 가져갔으니 다른 사람에게 있을 수 없어요.")
    shown_by = Text("{seat} showed the {card}, so it is in that hand or in the kitty.", "{card:은/는} {seat:이/가} 보여 준 카드라 그 손이나 키티에 있어요.")
    kept_two = Text("{seat} kept only two of the five cards shown, and has played both.", "{seat:은/는} 보여 준 다섯 장 중 두 장만 남겼고, 둘 다 이미 냈어요.")
    no_trump_held = Text("By house rule {seat} needed a card of the suit to call it, and cannot have held one.", "하우스 룰에 따라 그 무늬가 손에 있어야 부를 수 있는데, {seat}에게는 있을 수가 없어요.")
