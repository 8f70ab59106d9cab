"""The words of a position: its parts, its questions and its faults."""

from followsuit.core.messages import Text


class Edit:
    hand = Text("Your hand", "내 손패")
    change = Text("{card}: change it", "{card} 바꾸기")
    seat = Text("Your seat, in order of play", "차례대로 센 내 자리")
    first = Text("1st", "첫째")
    second = Text("2nd", "둘째")
    third = Text("3rd", "셋째")
    fourth = Text("4th", "넷째")
    fifth = Text("5th", "다섯째")
    sixth = Text("6th", "여섯째")
    place = Text("{nth} seat", "{nth} 자리")
    dealer = Text("Dealer", "딜러")
    turned = Text("Turned up", "펼친 카드")
    score = Text("Score", "점수")
    score_help = Text("As it stood before this round.", "이번 라운드를 시작할 때의 상황을 적어 주세요.")
    count = Text("{what}: {side}", "{side}의 {what}")
    cards = Text("{n:card|cards} each", "{n}장씩")
    left = Text("{seat}, on your left,", "내 왼쪽에 앉은 {seat}")
    partner = Text("your partner {seat}", "내 짝인 {seat}")
    right = Text("{seat}, on your right,", "내 오른쪽에 앉은 {seat}")
    dealing = Text("{seat}, the dealer,", "딜러인 {seat}")
    so_far = Text("So far. Tap one to go back to it.", "지금까지의 진행. 누르면 그때로 돌아가요.")
    earlier = Text("Earlier entries", "그 앞의 진행")
    back_to = Text("{entry}. Go back to entry {n}", "{entry}. {n}번째 입력으로 돌아가기")
    cut = Text("Go back to just before that", "잘못된 입력 앞으로 돌아가기")
    got = Text("Got", "받음")
    gave = Text("Gave", "내놓음")
    shown = Text("Shown", "공개")
    type = Text("Type", "직접 입력")
    type_hand = Text("Type or paste a hand", "패를 입력하거나 붙여 넣기")
    type_moves = Text("Type or paste what came next", "이어진 진행을 입력하거나 붙여 넣기")
    example = Text("Or type: {cards}", "직접 입력: {cards}")
    enter = Text("Enter", "입력")


ORDINALS = (Edit.first, Edit.second, Edit.third, Edit.fourth, Edit.fifth, Edit.sixth)


class Ask:
    hand = Text("Tap the cards that you were dealt: {n} to go.", "처음 받은 카드를 누르세요. {n}장 남았어요.")
    turned = Text("Now tap the card that was turned up.", "이제 펼친 카드를 누르세요.")
    own_bid = Text("Your turn. To go on, tap your choice.", "내 차례예요. 이어 가려면 하나를 고르세요.")
    own_card = Text("Your turn. To go on, tap the card that you play.", "내 차례예요. 이어 가려면 낼 카드를 누르세요.")
    anothers_card = Text("Your turn. Tap the card that you play for {seat}.", "내 차례예요. {seat}의 손에서 낼 카드를 누르세요.")
    from_yours = Text("Which of your cards was played?", "내 패에서 어떤 카드가 나갔나요?")
    bid = Text("What did {seat} say?", "{seat:은/는} 뭐라고 했나요?")
    card = Text("What did {seat} play?", "{seat:은/는} 뭘 냈나요?")
    shown = Text("Tap the cards that {seat} showed: {n} to go.", "{seat:이/가} 펼친 카드를 누르세요. {n}장 남았어요.")
    drawn = Text("Tap the cards that came into your hand: {n} to go.", "새로 받은 카드를 누르세요. {n}장 남았어요.")
    over = Text("That is the end of the round.", "라운드가 끝났어요.")


class Presumed:
    until = Text("Assumed until you say otherwise:", "입력하지 않은 부분은 이렇게 가정했어요.")
    turned = Text("The {card} was turned up.", "펼친 카드는 {card:이에요/예요}.")


class Compare:
    by_seat = Text("From another seat, if all before you pass", "자리가 달랐다면 (앞사람은 모두 패스)")
    seat = Text("Seat", "자리")
    advice = Text("Advice", "추천")


class Wrong:
    entry = Text("Entry {n} cannot be right. {reason:cap}", "{n}번째 입력이 맞지 않아요. {reason}")
    typed = Text("Move {n} of those that you typed cannot be right. {reason:cap}", "적은 것 중 {n}번째가 맞지 않아요. {reason}")
    foreign = Text("The {card} is not in the deck of this game.", "{card:은/는} 이 게임에 없는 카드예요.")
    twice = Text("The {card} is in the hand twice.", "손패에 {card:이/가} 두 장 있어요.")
    too_many = Text("A hand has {size:card|cards}, and this one has {n}.", "손패는 {size}장인데 {n}장이 있어요.")
    neither_size = Text("A hand has {size} cards, or {most} with the kitty, and this one has {n}.", "손패는 {size}장, 바닥 카드까지 {most}장인데 {n}장이 있어요.")
    also_turned = Text("The {card} cannot be both in your hand and turned up.", "{card:이/가} 내 손패에도 있고 펼친 카드이기도 해요.")
    turned_is_yours = Text("The dealer turns up one of their own cards, and the {card} is not in your hand.", "딜러는 자기 카드 한 장을 펼치는데, {card:은/는} 내 손에 없어요.")
    game_won = Text("A side with {n} points has already won a game to {target}.", "목표 점수가 {target}점이라 {n}점이면 이미 끝난 게임이에요.")
    game_over = Text("At that score the game is already over.", "그 점수면 이미 끝난 게임이에요.")
    round_over = Text("The round was already over.", "라운드가 이미 끝났어요.")
    card_due = Text("A card is due here.", "여기에는 카드가 와야 해요.")
    not_now = Text("That move cannot be made at that point.", "그 시점에는 둘 수 없는 수예요.")
    no_such_word = Text("{word} is not a move of this game.", "이 게임에 없는 수예요: {word}.")
    no_move = Text("That is not a move at that point.", "무슨 수인지 알 수 없어요.")
    played = Text("{seat} already played the {card}.", "{card:은/는} {seat:이/가} 이미 냈어요.")
    yours = Text("The {card} is in your own hand.", "{card:은/는} 내 손에 있어요.")
    not_yours = Text("The {card} is not in your hand.", "{card:은/는} 내 손에 없어요.")
    held = Text("{seat} holds the {card}.", "{card:은/는} {seat}의 손에 있어요.")
    not_held = Text("That card must come from {seat}, and the {card} is not in that hand.", "{seat}의 카드를 낼 차례인데, {card:은/는} 그 손에 없어요.")
    holds_another = Text("With the {other} in that hand, {seat} could not play the {card}.", "{seat}의 손에 {other:이/가} 있어서 {card:은/는} 낼 수 없어요.")
    laid_down = Text("You laid the {card} face down yourself.", "{card:은/는} 내가 이미 내놓은 카드예요.")
    still_turned = Text("The {card} is the turned card, and nobody picked it up.", "{card:은/는} 펼친 카드인데 아무도 가져가지 않았어요.")
    ruled_out = Text("With the {card}, {seat} could not have made an earlier play.", "{seat}에게 {card:이/가} 있었다면 앞에서 그렇게 낼 수 없었어요.")
    revoke = Text("{seat} did not follow {suit} in trick {n}, so the {card} would be a revoke.", "{seat:은/는} {n}번째 트릭에서 {suit:을/를} 따라 내지 않았으니 {card:이/가} 있을 수 없어요.")
    revoke_in_trumps = Text("{seat} did not follow {suit} in trick {n}, and the {card} is a trump, so it would be a revoke.", "{seat:은/는} {n}번째 트릭에서 {suit:을/를} 따라 내지 않았어요. {card}도 {jargon.trump:이라서/라서} 있을 수 없어요.")
    no_such_hand = Text("The cards that you have not seen cannot give {seat} a hand that allows that.", "내가 못 본 카드로는 {seat:이/가} 그렇게 할 수 있는 패가 나오지 않아요.")
    no_room = Text("Somebody must have played a card that was not allowed: the cards still unseen do not fit into the hands that could hold them.", "누군가 낼 수 없는 카드를 낸 셈이에요. 아직 안 나온 카드가 남은 손패에 다 들어갈 수 없어요.")


class Unread:
    far_too_many = Text("No hand has {n} cards.", "{n}장짜리 손패는 없어요.")
    too_long = Text("That is longer than {limit} characters, which no hand or round is.", "{limit}자를 넘어요. 패나 진행은 그렇게 길지 않아요.")
    no_cards = Text("Type some cards first.", "먼저 카드를 적어 주세요.")
    seat = Text("The seat must be a number from 1 to {n}, or dealer, not {text}.", "자리는 1부터 {n}까지의 숫자나 dealer여야 해요. 적힌 것: {text}.")
    choice = Text("{what}: {text} is not one of {known}.", "{what}에 쓸 수 없는 값이에요: {text}. 쓸 수 있는 값: {known}.")
    count = Text("{what}: {text} is not {n} numbers from {low} to {high}, with a dash between them.", "{what}에는 {low}부터 {high}까지의 숫자 {n}개를 -로 이어 적어야 해요. 적힌 것: {text}.")
    number = Text("{what}: enter a whole number from {low} to {high}.", "{what}에는 {low}부터 {high}까지의 정수를 적어 주세요.")
    viewer = Text("“as” must be one of {known}, not {text}.", "as 값은 {known} 중 하나여야 해요. 적힌 것: {text}.")
    round = Text("The round must be a number from 1 to {last}, not {text}.", "라운드는 1부터 {last}까지의 숫자여야 해요. 적힌 것: {text}.")
