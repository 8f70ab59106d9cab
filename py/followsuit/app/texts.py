"""The words of the table and its dialogs."""

from followsuit.core.messages import Text


class Bar:
    home = Text("All games", "게임 목록")
    guide = Text("How to play", "게임 방법")
    other_language = Text("한국어", "English")
    hint = Text("Hint", "힌트")
    restart = Text("Restart", "재시작")
    new = Text("New game", "새 게임")
    daily = Text("Daily deal", "오늘의 판")
    stats = Text("Statistics", "통계")
    settings = Text("Settings", "설정")
    menu = Text("Menu", "메뉴")
    tools = Text("Game controls", "게임 메뉴")
    set_deal = Text("Set deal", "불러온 판")
    deal = Text("Deal {deal}", "{deal}번 판")
    score_sheet = Text("Score sheet", "점수표")
    close = Text("Close", "닫기")
    page_title = Text("{game} · Follow Suit", "{game} · Follow Suit")


class Table:
    hand = Text("Your hand", "내 손패")
    trick = Text("This trick", "이번 트릭")
    dealer = Text("Dealer", "딜러")
    dealer_short = Text("D", "딜러")
    partner = Text("Partner", "짝")
    your_turn = Text("Your turn", "내 차례")
    back = Text("Back", "뒤로")
    haul = Text("Cards won", "딴 카드")
    to_move = Text("to move", "차례")
    card_by = Text("{seat}: {card}", "{seat}: {card}")
    marked = Text("{card}, {mark}", "{card}, {mark}")
    took_trick = Text("{seat} took the trick.", "{seat:이/가} 트릭을 땄어요.")
    last_trick = Text("Last trick", "지난 트릭")
    drawn = Text("A draw", "비겼어요")
    pick_more = Text("Choose {n:card|cards} first.", "먼저 카드 {n}장을 고르세요.")
    pick_fewer = Text(
        "You have chosen {n:card|cards}. Tap a chosen card to put it back.",
        "이미 {n}장을 골랐어요. 바꾸려면 고른 카드를 다시 눌러 취소하세요.",
    )
    unseen = Text("Unseen", "못 본 패")
    unseen_of = Text("{suit}: {n}", "{suit} {n}장")
    sums = Text("How it was scored", "점수 계산 보기")
    won = Text("You win!", "이겼어요!")
    lost = Text("You lose", "졌어요")
    total = Text("Total", "합계")


class Coach:
    title = Text("Coach", "코치")
    at_hand = Text(
        "Press Hint on your turn to see the best move, and why.",
        "내 차례에 힌트를 누르면 좋은 수와 그 이유를 알려 줘요.",
    )
    not_now = Text(
        "A hint can be given when it is your turn to bid or play.",
        "힌트는 내가 {jargon.bid:이나/나} 카드를 낼 차례에 볼 수 있어요.",
    )
    give_marked = Text("Pass the marked cards", "표시한 카드 넘기기")
    mark_cards = Text("Mark these cards on the table, one at a time", "이 카드들을 테이블에 한 장씩 표시")
    think_again = Text("That looks costly", "손해가 클 것 같아요")
    tap_again = Text(
        "Tap it again to go ahead, or ask for a hint.",
        "그대로 하려면 한 번 더 누르세요. 힌트를 볼 수도 있어요.",
    )
    go_ahead = Text("Tap it again to go ahead.", "그대로 하려면 한 번 더 누르세요.")
    wait = Text("Wait", "잠깐만요")
    forced = Text("No choice", "유일한 수")
    best = Text("Best", "최선")
    fine = Text("Fine", "무난")
    mistake = Text("Mistake", "실수")
    blunder = Text("Blunder", "큰 실수")


class Why:
    see = Text("{name}: see why", "{name}: 자세히 보기")
    values = Text("Every move", "수마다 매긴 값")
    advised = Text("Coach", "추천")
    customary = Text(
        "The coach does not always take the longest bar. It prefers the move that a good player would expect, unless another is clearly better.",
        "코치가 늘 가장 긴 막대를 고르지는 않아요. 다른 수가 뚜렷이 낫지 않으면, 잘하는 사람이 기대할 만한 수를 골라요.",
    )
    known = Text("What you can tell", "지금 알 수 있는 것")
    example = Text("When it matters", "이럴 때 차이가 나요")
    imagined = Text(
        "One way that the cards could lie, played to the end by the computer. It is imagined, and tells nothing of the real hands.",
        "있을 수 있는 카드 배치 하나를 컴퓨터가 끝까지 둬 본 거예요. 실제 손패와는 상관없어요.",
    )
    no_example = Text(
        "In the layouts that were tried, the coach found none that shows the difference.",
        "여러 배치로 둬 봤지만, 차이가 드러나는 배치는 찾지 못했어요.",
    )
    ends = Text("With {move}, {result}.", "{move:이면/면} {result}.")
    step_through = Text("Step through it on the table", "테이블에서 한 수씩 보기")
    imagined_deal = Text("An imagined deal", "가상의 패")
    not_real = Text("The hidden cards are imagined. These are not the real hands.", "안 보이는 카드는 상상해서 나눈 거예요. 실제 손패가 아니에요.")
    first_move = Text("The first move", "첫 수")
    start = Text("Before the move", "고르기 전")
    over = Text("That was the last move.", "여기가 끝이에요.")
    leave = Text("Back to the real deal", "실제 판으로 돌아가기")


class Study:
    review = Text("Review", "복기")
    review_game = Text("Review game", "게임 복기")
    review_help = Text(
        "See every hand, and why each move was made.",
        "모두의 손패를 펼쳐 놓고 한 수 한 수 이유를 볼 수 있어요.",
    )
    leave = Text("Back to game", "게임으로")
    previous = Text("Previous move", "이전 수")
    next = Text("Next move", "다음 수")
    move = Text("Move", "수")
    result = Text("Result", "결과")
    record_ends = Text("The record ends here", "기록은 여기까지예요")
    why = Text("Why did {seat} do that?", "{seat:은/는} 왜 그랬을까요?")
    did = Text("{seat} {deed}", "{seat:이/가} {deed}")
    chose = Text("chose “{move}”", "{move:을/를} 골랐어요")
    from_seat = Text("The coach, speaking to {seat}:", "코치가 {seat}에게 하는 말:")
    thinking = Text("Thinking…", "생각하는 중…")
    next_fault = Text("Mistakes: {n}", "실수 {n}개")
    costliest = Text("Your costliest decisions", "손해가 컸던 수")
    no_decisions = Text("You had no decision to make here.", "여기서는 내가 선택할 일이 없었어요.")
    practise = Text("Try again", "다시 해 보기")
    watch = Text("Watch Expert", "고수 플레이 보기")
    practising = Text(
        "Practice: nothing here is saved or counted.",
        "연습 중이에요. 저장되지 않고 통계에도 안 들어가요.",
    )
    watching = Text("Expert is playing your seat.", "고수가 나 대신 플레이하고 있어요.")
    back = Text("Back to review", "복기로 돌아가기")
    hand_of = Text("Hand: {seat}", "{seat} 손패")


class Ask:
    new = Text("Start a new game?", "새 게임을 시작할까요?")
    new_yes = Text("Start new game", "새로 시작")
    restart = Text("Restart this deal from round 1?", "이 판을 1라운드부터 다시 할까요?")
    restart_yes = Text("Restart", "재시작")
    daily = Text("Play today's deal?", "오늘의 판을 시작할까요?")
    open_deal = Text("Play deal {deal}?", "{deal}번 판을 시작할까요?")
    open_yes = Text("Play it", "시작")
    loses_game = Text(
        "The game in progress will be lost. It will not count in your statistics.",
        "하던 게임은 사라지고 통계에도 들어가지 않아요.",
    )
    other_rules = Text(
        "The game in progress has this number too, but other rules, so its cards may differ.",
        "하던 게임과 판 번호는 같지만 규칙이 달라서 카드도 다를 수 있어요.",
    )
    keep_playing = Text("Keep playing", "계속하기")
    cancel = Text("Cancel", "취소")


class Share:
    deal_help = Text(
        "Anyone who opens this link gets the same cards and rules.",
        "이 링크를 열면 누구나 같은 카드와 규칙으로 할 수 있어요.",
    )
    link = Text("Link", "링크")
    copy = Text("Copy", "복사")
    copied = Text("Copied.", "복사했어요.")
    copy_by_hand = Text(
        "This browser would not copy it. Select the text and copy it yourself.",
        "이 브라우저에서는 자동으로 복사할 수 없어요. 내용을 선택해서 직접 복사해 주세요.",
    )
    other_deal = Text("Play another deal by its number", "번호로 다른 판 하기")
    share = Text("Share", "공유")
    share_help = Text(
        "The link and the record both open this game in review.",
        "링크나 기록을 열면 이 게임을 복기할 수 있어요.",
    )
    record = Text("Record", "기록")
    open_record = Text("Open a record", "기록 열기")
    paste = Text("Paste a game record", "게임 기록 붙여넣기")
    from_file = Text("From a file", "파일에서 열기")
    open = Text("Open", "열기")
    paste_either = Text(
        "Paste a game record ({format} too)", "게임 기록 붙여넣기({format}도 돼요)"
    )
    export_title = Text("Keep a copy", "사본 보관하기")
    download = Text("Download", "내려받기")
    download_asked = Text(
        "The browser was asked to download {name}. If no file appears, keep it another way.",
        "브라우저에 {name} 파일을 내려받도록 요청했어요. 파일이 보이지 않으면 다른 방법으로 보관하세요.",
    )
    as_text = Text("The same, as text", "같은 내용의 텍스트")
    handed_over = Text("It was handed to the app that you chose.", "선택한 앱으로 넘겼어요.")
    not_shared = Text(
        "It was not shared. You can still copy it.",
        "공유하지 않았어요. 복사해서 보관할 수도 있어요.",
    )


class InApp:
    warning = Text(
        "This page is open inside another app, which may drop downloads and keeps its games to itself. To take them to your own browser, copy a backup here and paste it in Settings there.",
        "지금은 다른 앱 안에서 열려 있어요. 여기서는 파일이 내려받아지지 않을 수 있고, 게임 기록도 이 앱에만 남아요. 평소 쓰는 브라우저로 옮기려면 여기서 백업을 복사한 뒤 그 브라우저의 설정에 붙여 넣으세요.",
    )
    open = Text("Open in my browser", "다른 브라우저로 열기")
    by_hand = Text(
        "Choose “Open in browser” from the app's menu, or copy this link.",
        "앱 메뉴에서 ‘다른 브라우저로 열기’를 고르거나 이 링크를 복사하세요.",
    )


class Offline:
    title = Text("Offline play", "오프라인 플레이")
    ready = Text(
        "Every game is stored on this device and works offline.",
        "모든 게임이 이 기기에 저장되어 있어서 인터넷 없이도 할 수 있어요.",
    )
    pending = Text(
        "The games are still being fetched for offline play.",
        "인터넷 없이도 할 수 있게 게임을 내려받는 중이에요.",
    )
    failed = Text(
        "Offline play could not be set up, so a connection is needed. It will be tried again at the next visit.",
        "오프라인 플레이를 준비하지 못해서 인터넷 연결이 필요해요. 다음에 방문할 때 다시 시도해요.",
    )
    unsupported = Text(
        "Offline play is not available in this browser or at this address, so a connection is needed.",
        "이 브라우저나 주소에서는 오프라인 플레이를 쓸 수 없어서 인터넷 연결이 필요해요.",
    )


class Learn:
    title = Text("Learn", "배우기")
    invitation = Text("New? Learn", "배우기")
    basics = Text("First lesson", "첫걸음")
    basics_help = Text(
        "Five minutes, for anyone who has never seen a trick.", "트릭이 뭔지 몰라도 5분이면 배워요."
    )
    course = Text("{game} course", "{game} 배우기")
    course_help = Text(
        "From the rules to good play, one move at a time.",
        "규칙부터 요령까지 한 수씩 직접 해 봐요.",
    )
    puzzle = Text("Daily puzzle", "오늘의 문제")
    puzzle_help = Text(
        "One position, and one card that is clearly best.",
        "한 장면에서 가장 좋은 카드 한 장을 찾아요.",
    )
    steps = Text("{n} of {of} done", "{of}단계 중 {n}단계 완료")
    solved = Text("Solved today, {n} in all", "오늘 완료, 지금까지 {n}문제")
    step = Text("{n} of {of}", "{n}/{of}단계")
    glossary = Text("Glossary", "용어집")
    terms = Text("What do these words mean?", "용어 뜻 보기")
    show_me = Text("Show me", "답 보기")
    back = Text("Previous step", "이전 단계")
    next = Text("Next", "다음")
    finish = Text("Play", "게임하기")
    find_it = Text(
        "One card is clearly best. Which?", "확실히 가장 좋은 카드가 한 장 있어요. 무엇일까요?"
    )
    not_best = Text(
        "Another card does clearly better. Think about what is still out, and try again.",
        "확실히 더 좋은 카드가 있어요. 남은 카드를 따져 보고 다시 골라 보세요.",
    )
    answer = Text("Right: {move}.", "정답은 {move:이에요/예요}.")
    unseen = Text("Not seen yet", "아직 못 본 카드")
    lacks = Text("{seat}: out of {suits}.", "{seat}에게는 {suits:이/가} 없어요.")


class Key:
    title = Text("Keys", "단축키")
    arrows = Text(
        "Move between cards and bids, or step through a review",
        "카드와 버튼 사이를 이동하거나 복기에서 한 수씩 이동",
    )
    enter = Text("Play the card or press the button", "카드 내기, 버튼 누르기")
    escape = Text("Close a dialog", "창 닫기")
    h = Text("Say your hand, and any that lies face up", "내 손패와 펼쳐진 손패 읽기")
    t = Text("Say the trick", "이번 트릭 읽기")
    r = Text("Say trump and how the round stands", "{jargon.trump:과/와} 라운드 상황 읽기")
    s = Text("Say the score", "점수 읽기")
    help = Text("List these keys", "단축키 보기")
    focus_mode = Text(
        "In a screen reader, the letters work in focus mode. Settings can switch them off.",
        "스크린 리더에서는 포커스 모드일 때 글자 키를 쓸 수 있어요. 설정에서 끌 수도 있어요.",
    )
    line = Text("{label}: {value}.", "{label}: {value}.")
    no_cards = Text("You have no card to look at.", "볼 수 있는 카드가 없어요.")
    no_lead = Text("No card has been led.", "아직 첫 카드가 나오지 않았어요.")


class Stat:
    all = Text("All", "전체")
    played = Text("Games played", "게임 수")
    won = Text("Games won", "이긴 게임")
    rate = Text("Win rate", "승률")
    margin = Text("Largest winning margin", "최다 점수 차 승리")
    streak = Text("Current streak", "현재 연승")
    best_streak = Text("Best streak", "최다 연승")
    counting = Text(
        "Every finished game counts once, a replayed deal too, under the easiest level that played in it. An abandoned game does not count or break a streak.",
        "끝낸 게임은 모두 통계에 들어가고, 같은 판을 다시 한 것도 새로 집계돼요. 난이도를 도중에 바꿨다면 가장 쉬운 난이도로 기록돼요. 도중에 그만둔 게임은 통계에서 빠지고 연승도 끊기지 않아요.",
    )
    recent = Text("Recent games", "최근 게임")
    none_yet = Text(
        "Finish a game and it will be here to review.", "게임을 끝내면 여기에서 복기할 수 있어요."
    )
    win = Text("Won", "승")
    loss = Text("Lost", "패")


class Setting:
    language = Text("Language", "언어")
    en = Text("English", "English")
    ko = Text("한국어", "한국어")
    level = Text("Level", "난이도")
    opponents = Text("Opponents", "상대 실력")
    partner = Text("Partner", "짝 실력")
    crew = Text("Teammates", "동료 실력")
    easy = Text("Easy", "쉬움")
    normal = Text("Normal", "보통")
    expert = Text("Expert", "고수")
    pace = Text("Pace", "속도")
    slow = Text("Slow", "느리게")
    fast = Text("Fast", "빠르게")
    instant = Text("Instant", "즉시")
    text = Text("Text size", "글자 크기")
    large = Text("Large", "크게")
    largest = Text("Largest", "아주 크게")
    felt = Text("Table colour", "테이블 색")
    green = Text("Green", "초록")
    blue = Text("Blue", "파랑")
    wine = Text("Wine", "와인")
    slate = Text("Slate", "회색")
    back = Text("Card back", "카드 뒷면")
    red = Text("Red", "빨강")
    black = Text("Black", "검정")
    four_colours = Text("Four-colour suits", "4색 카드")
    four_colours_help = Text(
        "Diamonds are blue and clubs are green.", "다이아몬드는 파란색, 클로버는 초록색으로 보여요."
    )
    large_cards = Text("Large cards", "큰 글씨 카드")
    large_cards_help = Text(
        "Ranks and suits fill the card, in place of pictures.",
        "그림 대신 숫자와 무늬를 카드 가득 크게 보여 줘요.",
    )
    letter_keys = Text("Letter keys", "글자 단축키")
    letter_keys_help = Text(
        "H, T, R and S say the hand, the trick, trump and the score.",
        "H, T, R, S를 누르면 손패, 트릭, {jargon.trump}, 점수를 읽어 줘요.",
    )
    sound = Text("Sound", "소리")
    aids = Text("Aids", "도움 기능")
    lesson_aid = Text("A lesson from each round", "라운드마다 배울 점")
    lesson_aid_help = Text(
        "Each result shows the decision that taught most.", "결과와 함께 가장 배울 게 많은 수를 보여 줘요."
    )
    count_aid = Text("Count the trumps", "남은 {jargon.trump} 세기")
    count_aid_help = Text(
        "Shows how many you have not seen yet. In a game without trump it counts the suit that scores.",
        "아직 못 본 {jargon.trump:이/가} 몇 장인지 보여 줘요. {jargon.trump:이/가} 없는 게임에서는 점수가 걸린 무늬를 세어 줘요.",
    )
    confirm_aid = Text("Confirm with a second tap", "두 번 눌러 확정")
    confirm_aid_help = Text(
        "The first tap picks a card or a bid, and the second makes the move. There is no undo.",
        "처음 누르면 카드나 {jargon.bid:을/를} 고르기만 하고, 한 번 더 눌러야 진행돼요. 무르기가 없으니 잘못 누르는 일을 막아 줘요.",
    )
    warn_aid = Text("Warn before a blunder", "큰 실수 전에 경고")
    warn_aid_help = Text(
        "A very costly move needs a second tap.", "손해가 아주 큰 수는 한 번 더 눌러야 진행돼요."
    )
    house_rules = Text("House rules", "하우스 룰")
    house_rules_help = Text(
        "They apply from the next new game. The daily deal always uses the standard rules.",
        "새 게임을 시작할 때부터 적용돼요. 오늘의 판은 항상 기본 규칙으로 해요.",
    )
    rule_set = Text("Set of rules", "규칙 묶음")
    own_rules = Text("You play your own mix, chosen below.", "아래에서 직접 고른 규칙으로 하고 있어요.")
    in_force = Text("House rules in this game", "이 게임의 하우스 룰")
    rule_on = Text("{rule}: on", "{rule}: 켬")
    rule_off = Text("{rule}: off", "{rule}: 끔")
    rule_value = Text("{rule}: {value}", "{rule}: {value}")


class Backup:
    title = Text("Your data", "내 데이터")
    help = Text(
        "Games and statistics live only in this browser, which may clear them. A backup file keeps them safe or moves them.",
        "게임과 통계는 이 브라우저에만 저장되고, 브라우저가 지울 수도 있어요. 파일로 백업하면 안전하게 보관하거나 다른 기기로 옮길 수 있어요.",
    )
    back_up = Text("Back up", "백업하기")
    restore = Text("Restore from a file", "파일에서 복원")
    paste_title = Text("Restore from text", "텍스트로 복원")
    paste = Text("Paste a backup", "백업 내용 붙여넣기")
    refused = Text("Nothing was changed. {reason:cap}", "아무것도 바꾸지 않았어요. {reason}")
    restore_title = Text("Restore this backup?", "이 백업을 복원할까요?")
    restore_yes = Text("Restore", "복원")
    adds = Text("It adds to {items}.", "추가되는 기록: {items}.")
    keeps = Text(
        "Your results here stay, and so do the settings that you have chosen.",
        "이 기기의 기록과 직접 고른 설정은 그대로 남아요.",
    )
    nothing_new = Text(
        "Everything in this backup is here already.", "이 백업의 내용은 이미 모두 들어 있어요."
    )
    partly_newer = Text(
        "Part of this backup comes from a newer version. Keep it, and restore it again after an update.",
        "이 백업의 일부는 새 버전에서 저장한 내용이에요. 백업을 보관해 두었다가 업데이트한 뒤에 다시 복원해 주세요.",
    )
    clash = Text(
        "This device and the backup each have a game in progress. Choose the one to go on with; the other waits in that table's Settings.",
        "이 기기와 백업에 모두 하던 게임이 있어요. 이어서 할 게임을 고르세요. 고르지 않은 게임은 보관해 두니 설정에서 이어 할 수 있어요.",
    )
    made_where = Text("Where were its older games played?", "백업에 든 예전 게임은 어디서 했나요?")
    made_here = Text("Here, so they are counted already", "이 기기에서 (이미 통계에 있음)")
    made_elsewhere = Text("On another device, so add them", "다른 기기에서 (통계에 더하기)")
    game_so_far = Text("round {round}, at {score}", "{round}라운드, {score}")
    game_begun = Text("round {round}, {n:move|moves} in", "{round}라운드, {n}수 진행")
    own_game = Text("This device: {game}", "이 기기: {game}")
    brought_game = Text("The backup: {game}", "백업: {game}")
    waiting = Text("Games waiting", "보관 중인 게임")
    resume = Text("Resume", "이어 하기")
    discard = Text("Discard", "버리기")
    discard_title = Text("Discard this waiting game?", "보관 중인 이 게임을 버릴까요?")


class Stored:
    settings = Text("your settings", "설정")
    results = Text("your results", "게임 결과")
    game = Text("your saved {game} game", "하던 {game} 게임")
    challenge = Text("the {game} challenge that you are playing", "하던 {game} 도전")
    waiting = Text("your waiting {game} games", "보관 중인 {game} 게임")
    stats = Text("your {game} statistics", "{game} 통계")
    history = Text("your recent {game} games", "최근 {game} 게임")
    learning = Text("your {game} lessons and puzzles", "{game} 학습 기록")
    bidding = Text("your {game} bidding drills", "{game} 비딩 연습 기록")
    progress = Text("your {game} accuracy", "{game} 정확도 기록")
    drills = Text("your {game} drills", "{game} 복습 문제")
    streaks = Text("your daily streaks", "연속 기록")
    basics = Text("your first lesson", "첫걸음 학습 기록")
    rules = Text("your {game} house rules", "{game} 하우스 룰")


class Fault:
    notice = Text(
        "The computer's thinking hit a fault. Your game is unharmed. Where that happens, its seats play by simple rules, and the coach gives no advice.",
        "컴퓨터가 생각하는 도중에 오류가 났어요. 게임은 그대로예요. 오류가 난 자리에서는 컴퓨터가 간단한 규칙대로 두고, 코치는 조언하지 못해요.",
    )
    no_verdict = Text("The coach hit a fault here, and has no verdict.", "여기서는 코치에게 오류가 나서 판단하지 못했어요.")
    ungraded = Text("The coach hit a fault, and could not grade {n:move|moves}.", "코치에게 오류가 나서 {n}수를 채점하지 못했어요.")


class Notice:
    not_saving = Text(
        "This browser's storage is blocked or full, so changes to {items} are not being saved. Free some space, or back up in Settings.",
        "브라우저 저장 공간이 막혀 있거나 가득 차서 저장하지 못하고 있어요: {items}. 공간을 비우거나 설정에서 백업해 주세요.",
    )
    damaged = Text(
        "{item} could not be read, so the damaged data was set aside, not deleted. {reason:cap}",
        "{item:을/를} 읽을 수 없어요. 손상된 데이터는 지우지 않고 따로 보관했어요. {reason}",
    )
    newer = Text(
        "{item} came from a newer version and will be left untouched, so changes here are not saved. Update the site to go on.",
        "{item:은/는} 새 버전에서 저장한 것이라 그대로 두었어요. 여기서 바뀐 내용은 저장되지 않으니 사이트를 업데이트해 주세요.",
    )
    partly_newer = Text(
        "A newer version added to {item}. That part is kept as it is; update the site to use it.",
        "{item}에 새 버전에서 저장한 내용이 있어요. 그 부분은 그대로 두었어요. 사이트를 업데이트하면 쓸 수 있어요.",
    )
    game_waiting = Text(
        "Another game in progress is waiting in Settings.",
        "하던 게임이 더 있어요. 설정에서 이어 할 수 있어요.",
    )
    bad_link = Text(
        "Part of this link was ignored. {reason:cap}", "링크의 일부는 적용하지 않았어요. {reason}"
    )
    restored = Text("The backup was restored.", "백업을 복원했어요.")


class Problem:
    empty = Text("It is empty.", "내용이 비어 있어요.")
    no_such_screen = Text("This game has no screen called {name}.", "이 게임에는 {name} 화면이 없어요.")
    too_large = Text(
        "The file is larger than {megabytes} MB, far more than Follow Suit ever writes.",
        "파일이 {megabytes}MB를 넘어요. Follow Suit가 만드는 파일은 이렇게 크지 않아요.",
    )
    too_deep = Text(
        "It is nested more than {levels} levels deep.", "{levels}단계보다 깊게 중첩되어 있어요."
    )
    not_text = Text(
        "The file is not UTF-8 or UTF-16 text.", "UTF-8이나 UTF-16 텍스트 파일이 아니에요."
    )
    not_json = Text(
        "It is cut short or is not valid JSON, at line {line}.",
        "중간에 잘렸거나 올바른 JSON이 아니에요({line}번째 줄).",
    )
    long_number = Text("It holds a number that is far too long.", "지나치게 긴 숫자가 들어 있어요.")
    repeated = Text("It has {name} twice.", "같은 항목이 두 번 있어요: {name}.")
    other_game = Text(
        "It is a game of {found}. Open it at that table, not at {wanted}.",
        "{found} 게임의 기록이에요. {wanted} 테이블이 아니라 그 게임의 테이블에서 열어 주세요.",
    )
    no_moves = Text("The record has no move to review.", "기록에 복기할 내용이 없어요.")
    unfinished = Text(
        "The record stops before the end of its game.", "게임이 끝나기 전까지만 담긴 기록이에요."
    )
    not_a_backup = Text(
        "This file is not a Follow Suit backup.", "Follow Suit의 백업 파일이 아니에요."
    )
    mangled = Text(
        "{reason} If it came through a chat or mail, use the file, or copy a new backup as text.",
        "{reason} 채팅이나 메일을 거친 내용이라면 파일로 복원하거나, 백업을 새로 해서 텍스트를 복사해 주세요.",
    )
    backup_cut = Text(
        "Part of the backup's text is missing or changed. Copy all of it, from its heading to END.",
        "백업 텍스트의 일부가 빠졌거나 바뀌었어요. 첫 줄부터 END까지 모두 복사해 주세요.",
    )
    several_backups = Text(
        "It holds different backups. Paste one at a time.",
        "서로 다른 백업이 함께 들어 있어요. 하나씩 붙여 넣어 주세요.",
    )
    unknown_item = Text(
        "It holds {name}, which this release does not know. Update the site first.",
        "지금 버전에서 지원하지 않는 항목이 있어요: {name}. 먼저 사이트를 업데이트해 주세요.",
    )
    within = Text(
        "In the backup, {item} cannot be read. {reason:cap}",
        "백업에 든 {item:을/를} 읽을 수 없어요. {reason}",
    )
    would_overwrite = Text(
        "It would overwrite {item}, which this release cannot read. Update the site first.",
        "지금 버전에서 읽을 수 없는 {item:을/를} 덮어쓰게 돼요. 먼저 사이트를 업데이트해 주세요.",
    )
    no_room = Text(
        "This browser's storage is blocked or full.",
        "브라우저 저장 공간이 막혀 있거나 가득 찼어요.",
    )
    unreadable_file = Text("The file could not be read.", "파일을 읽을 수 없어요.")
    games_missing = Text(
        "The other games could not be loaded. Reload the page and try again.",
        "다른 게임을 불러오지 못했어요. 페이지를 새로 고친 뒤 다시 해 보세요.",
    )
    setting = Text(
        "{name}={value} is not known. Choose from: {known}.",
        "쓸 수 없는 값이에요: {name}={value}. 쓸 수 있는 값: {known}.",
    )
    link_cut = Text(
        "It ends in dots, so it may have been shortened: {value}.",
        "말줄임표로 끝나서 링크가 중간에 잘렸을 수 있어요: {value}.",
    )
    link_twice = Text(
        "It gives {name} twice, with different values.",
        "{name} 값이 서로 다르게 두 번 적혀 있어요.",
    )
    link_number = Text(
        "{name}={value} is not a number from 1 up.", "1 이상의 정수가 아니에요: {name}={value}."
    )
    practice_link = Text(
        "The practice moves in it cannot be played.", "링크에 담긴 연습 내용을 읽을 수 없어요."
    )
    long_link = Text(
        "It is far longer than any link that Follow Suit makes.",
        "Follow Suit가 만드는 링크라고 하기에는 너무 길어요.",
    )
    not_a_challenge = Text(
        "The challenge in it is not a finished game of that deal.",
        "도전장에 담긴 게임이 그 판을 끝까지 한 기록이 아니에요.",
    )
    newer_link = Text(
        "It was made by a later release. Update the site first.",
        "더 새로운 버전에서 만든 링크예요. 먼저 사이트를 업데이트해 주세요.",
    )
    too_long_to_link = Text(
        "This game is too long for a link.", "게임이 너무 길어서 링크에 담을 수 없어요."
    )
    review_link = Text(
        "The shared game in it is cut short or damaged.", "링크에 담긴 게임이 잘렸거나 손상됐어요."
    )


class Crash:
    title = Text("Something went wrong", "문제가 생겼어요")
    help = Text(
        "Your game is saved as of its last move. Please paste the text below into a bug report.",
        "게임은 마지막 수까지 저장되어 있어요. 아래 내용을 버그 신고에 붙여 넣어 주세요.",
    )
    reload = Text("Reload", "새로 고침")
