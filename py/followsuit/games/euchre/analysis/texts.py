"""The words of Euchre's analyser."""

from followsuit.core.messages import Text


class Edit:
    hand = Text("Your hand", "내 손패")
    change = Text("{card}: change it", "{card} 바꾸기")
    seat = Text("Your seat, counted from the dealer's left", "딜러의 왼쪽부터 센 내 자리")
    first = Text("1st seat", "첫째 자리")
    second = Text("2nd seat", "둘째 자리")
    third = Text("3rd seat", "셋째 자리")
    dealer = Text("Dealer", "딜러")
    points = Text("{side}: points", "{side} 점수")
    left = Text("{seat}, on your left,", "내 왼쪽에 앉은 {seat}")
    partner = Text("your partner {seat}", "내 짝인 {seat}")
    right = Text("{seat}, on your right,", "내 오른쪽에 앉은 {seat}")
    dealing = Text("{seat}, the dealer,", "딜러인 {seat}")
    call = Text("Call", "부르기")
    so_far = Text("So far. Tap one to go back to it.", "지금까지의 진행. 누르면 그때로 돌아가요.")
    back_to = Text("{entry}. Go back to entry {n}", "{entry}. {n}번째 입력으로 돌아가기")
    cut = Text("Go back to just before that", "잘못된 입력 앞으로 돌아가기")
    got = Text("Got", "받음")
    gave = Text("Gave", "건넴")
    discarded = Text("Discard", "버림")
    shown = Text("Shown", "공개")


PLACE_NAMES = (Edit.first, Edit.second, Edit.third, Edit.dealer)


class Ask:
    hand = Text("Tap the cards that you were dealt: {n} to go.", "처음 받은 카드를 누르세요. {n}장 남았어요.")
    upcard = Text("Now tap the card that was turned up.", "이제 펼친 카드를 누르세요.")
    own_naming = Text("Your turn. To go on, name the joker's suit.", "내 차례예요. 이어 가려면 조커의 무늬를 고르세요.")
    own_bid = Text("Your turn. To go on, tap your bid.", "내 차례예요. 이어 가려면 비딩을 고르세요.")
    own_swap = Text("Your turn. Tap three cards to go under.", "키티와 바꿀 카드 세 장을 누르세요.")
    own_discard = Text("Your turn. To go on, tap your discard.", "내 차례예요. 이어 가려면 버릴 카드를 누르세요.")
    own_gift = Text("Your turn. Tap the card that you give to partner.", "내 차례예요. 짝에게 건넬 카드를 누르세요.")
    own_card = Text("Your turn. To go on, tap the card that you play.", "내 차례예요. 이어 가려면 낼 카드를 누르세요.")
    naming = Text("Which suit did {seat} name for the joker?", "{seat:이/가} 조커의 무늬를 뭘로 정했나요?")
    bid = Text("What did {seat} say?", "{seat:은/는} 뭐라고 했나요?")
    card = Text("What did {seat} play?", "{seat:은/는} 뭘 냈나요?")
    shown = Text("Tap the five cards that {seat} showed.", "{seat:이/가} 보여 준 다섯 장을 누르세요.")
    drawn = Text("Tap the three cards that you took from the kitty.", "키티에서 가져온 세 장을 누르세요.")
    best = Text("Which card did {seat} give you?", "{seat:이/가} 어떤 카드를 건넸나요?")
    over = Text("That is the end of the round.", "라운드가 끝났어요.")


class Compare:
    by_seat = Text("From another seat, if all before you pass", "자리가 달랐다면 (앞사람은 모두 패스)")
    seat = Text("Seat", "자리")
    first_round = Text("First round", "첫 바퀴")
    second_round = Text("Second round", "둘째 바퀴")
    by_score = Text("At another score", "점수가 달랐다면")
    scores = Text("Us–Them", "우리 : 상대")
    score = Text("{us}–{them}", "{us} 대 {them}")
    advice = Text("Advice", "추천")


class Wrong:
    entry = Text("Entry {n} cannot be right. {reason:cap}", "{n}번째 입력이 맞지 않아요. {reason}")
    foreign = Text("The {card} is not in the deck, which runs from nine to ace.", "{card:은/는} 유커에 없는 카드예요. 9부터 에이스까지만 써요.")
    no_joker = Text("The joker is not in the deck unless its house rule is on.", "조커는 하우스 룰에서 켜야 쓸 수 있어요.")
    twice = Text("The {card} is in the hand twice.", "손패에 {card:이/가} 두 장 있어요.")
    also_turned = Text("The {card} cannot be both in your hand and turned up.", "{card:이/가} 내 손패에도 있고 펼친 카드이기도 해요.")
    game_over = Text("A side with {n} points has already won a game to {target}.", "목표 점수가 {target}점이라 {n}점이면 이미 끝난 게임이에요.")
    round_over = Text("The round was already over.", "라운드가 이미 끝났어요.")
    card_due = Text("A card is due here, and not {text}.", "여기에는 카드가 와야 해요. 적힌 것: {text}.")
    no_move = Text("{text} is not a move at that point.", "그 시점에 둘 수 없는 수예요: {text}.")
    must_name = Text("The joker is turned up, so the dealer must first name its suit.", "조커가 펼쳐졌으니 딜러가 먼저 무늬를 정해야 해요.")
    must_go_alone = Text("By house rule the dealer's partner who orders up must go alone.", "하우스 룰에 따라 딜러의 짝이 첫 바퀴에 트럼프를 정하면 혼자 해야 해요.")
    not_farmers = Text("A farmer's hand holds only nines and tens, so not the {card}.", "농부의 패는 9와 10뿐이라 {card:이/가} 있을 수 없어요.")
    played = Text("{seat} already played the {card}.", "{card:은/는} {seat:이/가} 이미 냈어요.")
    yours = Text("The {card} is in your own hand.", "{card:은/는} 내 손에 있어요.")
    laid_down = Text("You laid the {card} face down yourself.", "{card:은/는} 내가 이미 내놓은 카드예요.")
    in_the_kitty = Text("The {card} is the turned card, and nobody picked it up.", "{card:은/는} 펼친 카드인데 아무도 가져가지 않았어요.")
    dealers = Text("The dealer picked up the {card}, so nobody else can hold it.", "{card:은/는} 딜러가 가져갔으니 다른 사람에게 있을 수 없어요.")
    shown_by = Text("{seat} showed the {card}, so it is in that hand or in the kitty.", "{card:은/는} {seat:이/가} 보여 준 카드라 그 손이나 키티에 있어요.")
    kept_two = Text("{seat} kept only two of the five cards shown, and has played both.", "{seat:은/는} 보여 준 다섯 장 중 두 장만 남겼고, 둘 다 이미 냈어요.")
    revoke = Text("{seat} did not follow {suit} in trick {n}, so the {card} would be a revoke.", "{seat:은/는} {n}번째 트릭에서 {suit:을/를} 따라 내지 않았으니 {card:이/가} 있을 수 없어요.")
    revoke_in_trumps = Text("{seat} did not follow {suit} in trick {n}, and the {card} is a trump, so it would be a revoke.", "{seat:은/는} {n}번째 트릭에서 {suit:을/를} 따라 내지 않았어요. {card}도 트럼프라서 있을 수 없어요.")
    no_room = Text("Somebody must have failed to follow suit: the cards still unseen do not fit into the hands that could hold them and the kitty.", "누군가 무늬를 따라 내지 않은 셈이에요. 아직 안 나온 카드가 남은 손패와 키티에 다 들어갈 수 없어요.")
    no_trump_held = Text("By house rule {seat} needed a card of the suit to call it, and cannot have held one.", "하우스 룰에 따라 그 무늬가 손에 있어야 부를 수 있는데, {seat}에게는 있을 수가 없어요.")


class Unread:
    too_many = Text("A hand has five cards, and this one has {n}. The first five are kept.", "손패는 다섯 장인데 {n}장이 적혀 있어서 앞의 다섯 장만 남겼어요.")
    seat = Text("The seat must be 1, 2, 3 or dealer, not {text}.", "자리는 1, 2, 3, dealer 중 하나여야 해요. 적힌 것: {text}.")
    score = Text("The score must be two numbers, as in 7-9, not {text}.", "점수는 7-9처럼 숫자 두 개여야 해요. 적힌 것: {text}.")
    viewer = Text("“as” must be south, west, north or east, not {text}.", "as 값은 south, west, north, east 중 하나여야 해요. 적힌 것: {text}.")
    round = Text("The round must be a number from 1 to 9999, not {text}.", "라운드는 1부터 9999까지의 숫자여야 해요. 적힌 것: {text}.")
