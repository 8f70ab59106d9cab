"""The words of the table and its dialogs."""

from followsuit.core.text import Text


class Bar:
    home = Text("All games", "게임 목록")
    guide = Text("How to play", "게임 방법")
    other_language = Text("한국어", "English")
    other_language_short = Text("한", "EN")
    hint = Text("Hint", "힌트")
    restart = Text("Restart", "재시작")
    new = Text("New game", "새 게임")
    daily = Text("Daily deal", "오늘의 판")
    stats = Text("Statistics", "통계")
    settings = Text("Settings", "설정")
    tools = Text("Game controls", "게임 메뉴")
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
    your_lead = Text("Your lead", "내가 먼저 낼 차례")
    to_move = Text("to move", "차례")
    card_by = Text("{seat}: {card}", "{seat}: {card}")
    marked = Text("{card}, {mark}", "{card}, {mark}")
    took_trick = Text("{seat} took the trick.", "{seat:이/가} 트릭을 땄어요.")
    last_trick = Text("Last trick", "지난 트릭")
    finish = Text("Finish round", "바로 끝내기")
    pick_more = Text("Choose {n} cards first.", "먼저 카드 {n}장을 고르세요.")
    pick_fewer = Text(
        "You have chosen {n} cards. Tap one of them to put it back.",
        "이미 {n}장을 골랐어요. 고른 카드를 다시 누르면 취소돼요.",
    )
    unseen = Text("{suit} out", "남은 {suit}")
    next_round = Text("Next round", "다음 라운드")
    won = Text("You win!", "이겼어요!")
    lost = Text("You lose", "졌어요")
    round = Text("Round", "라운드")
    round_n = Text("Round {n}", "{n}라운드")
    total = Text("Total", "합계")
    no_rounds = Text("No round has finished yet.", "아직 끝난 라운드가 없어요.")


class Coach:
    not_now = Text(
        "A hint can be given when it is your turn to bid or play.",
        "힌트는 내가 비딩하거나 카드를 낼 차례에 볼 수 있어요.",
    )
    give_marked = Text("Pass the marked cards", "표시한 카드 넘기기")
    think_again = Text("That looks costly", "손해가 큰 수 같아요")
    tap_again = Text(
        "Tap it again to go ahead, or ask for a hint.",
        "그대로 하려면 한 번 더 누르세요. 힌트를 볼 수도 있어요.",
    )
    forced = Text("No choice", "유일한 수")
    best = Text("Best", "최선")
    fine = Text("Fine", "무난")
    mistake = Text("Mistake", "실수")
    blunder = Text("Blunder", "큰 실수")


class Study:
    review = Text("Review", "복기")
    review_round = Text("Review round", "라운드 복기")
    review_game = Text("Review game", "게임 복기")
    review_help = Text(
        "See every hand, and why each move was made.", "모든 손패와 각 수의 이유를 볼 수 있어요."
    )
    leave = Text("Back to game", "게임으로")
    previous = Text("Previous move", "이전 수")
    next = Text("Next move", "다음 수")
    move = Text("Move", "수")
    why = Text("Why did {seat} do that?", "{seat:은/는} 왜 그랬을까요?")
    yours = Text("Your move", "내가 둔 수")
    from_seat = Text("The coach, speaking to {seat}:", "{seat} 자리에서 보면:")
    better = Text("Better by about {points} points: {move}.", "약 {points}점 더 좋은 수: {move}.")
    thinking = Text("Thinking…", "생각하는 중…")
    costliest = Text("Your costliest decisions", "손해가 컸던 수")
    no_mistakes = Text(
        "No mistakes in your {n:decision|decisions}.", "내가 고른 {n}수 가운데 실수는 없어요."
    )
    no_decisions = Text("You had no decision to make here.", "여기서는 내가 고를 수가 없었어요.")
    fault = Text("R{round}: {move} (−{points})", "{round}R: {move} (−{points})")
    practise = Text("Try again", "다시 해 보기")
    watch = Text("Watch Expert", "고수 플레이 보기")
    practising = Text(
        "Practice: nothing here is saved or counted.",
        "연습 중이에요. 저장되거나 통계에 들어가지 않아요.",
    )
    watching = Text("Expert is playing your seat.", "고수가 내 자리에서 두고 있어요.")
    back = Text("Back to review", "복기로 돌아가기")
    hand_of = Text("Hand: {seat}", "{seat} 손패")


class Ask:
    new = Text("Start a new game?", "새 게임을 시작할까요?")
    new_yes = Text("Start new game", "새로 시작")
    restart = Text("Restart this deal from round 1?", "이 판을 1라운드부터 다시 할까요?")
    restart_yes = Text("Restart", "다시 시작")
    daily = Text("Play today's deal?", "오늘의 판을 할까요?")
    open_deal = Text("Play deal {deal}?", "{deal}번 판을 할까요?")
    open_yes = Text("Play it", "시작")
    loses_game = Text(
        "The game in progress will be lost. It will not count in your statistics.",
        "하던 게임은 사라지고 통계에도 들어가지 않아요.",
    )
    keep_playing = Text("Keep playing", "하던 게임 계속")
    cancel = Text("Cancel", "취소")


class Share:
    deal_help = Text(
        "Anyone who opens this link gets the same cards and rules.",
        "이 링크를 열면 누구나 같은 카드와 규칙으로 게임해요.",
    )
    link = Text("Link", "링크")
    copy = Text("Copy", "복사")
    copied = Text("Copied.", "복사했어요.")
    copy_by_hand = Text(
        "This browser would not copy it. Select the text and copy it yourself.",
        "브라우저가 복사를 막았어요. 글을 선택해서 직접 복사해 주세요.",
    )
    other_deal = Text("Play another deal by its number", "번호로 다른 판 하기")
    play = Text("Play", "시작")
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


class Stat:
    all = Text("All", "전체")
    played = Text("Games played", "한 게임")
    won = Text("Games won", "이긴 게임")
    rate = Text("Win rate", "승률")
    margin = Text("Largest winning margin", "최대 점수 차 승리")
    streak = Text("Current streak", "현재 연승")
    best_streak = Text("Best streak", "최다 연승")
    counting = Text(
        "Every finished game counts once, a replayed deal too, under the easiest level that played in it. An abandoned game does not count or break a streak.",
        "끝까지 한 게임은 다시 한 판도 한 번씩 세고, 그 게임에서 쓴 가장 쉬운 난이도로 기록해요. 그만둔 게임은 세지 않고 연승도 끊지 않아요.",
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
    easy = Text("Easy", "쉬움")
    normal = Text("Normal", "보통")
    expert = Text("Expert", "고수")
    pace = Text("Pace", "속도")
    slow = Text("Slow", "느리게")
    fast = Text("Fast", "빠르게")
    instant = Text("Instant", "즉시")
    felt = Text("Table colour", "테이블 색")
    green = Text("Green", "초록")
    blue = Text("Blue", "파랑")
    wine = Text("Wine", "와인")
    slate = Text("Slate", "회색")
    back = Text("Card back", "카드 뒷면")
    red = Text("Red", "빨강")
    black = Text("Black", "검정")
    four_colours = Text("Four-colour suits", "네 가지 색 무늬")
    four_colours_help = Text(
        "Diamonds are blue and clubs are green.", "다이아몬드는 파란색, 클로버는 초록색으로 보여요."
    )
    sound = Text("Sound", "소리")
    aids = Text("Aids", "도움 기능")
    count_aid = Text("Count the trumps", "남은 트럼프 세기")
    count_aid_help = Text(
        "Shows how many you have not seen yet. In a game without trump it counts the suit that scores.",
        "아직 못 본 트럼프가 몇 장인지 보여 줘요. 트럼프가 없는 게임에서는 점수가 걸린 무늬를 세요.",
    )
    warn_aid = Text("Warn before a blunder", "큰 실수 전에 알림")
    warn_aid_help = Text(
        "A very costly move needs a second tap.", "손해가 큰 수는 한 번 더 눌러야 둘 수 있어요."
    )
    house_rules = Text("House rules", "하우스 룰")
    house_rules_help = Text(
        "They apply from the next new game. The daily deal always uses the standard rules.",
        "다음 새 게임부터 적용돼요. 오늘의 판은 항상 기본 규칙으로 해요.",
    )
    in_force = Text("House rules in this game", "이 게임의 하우스 룰")
    rule_on = Text("{rule}: on", "{rule}: 켬")
    rule_off = Text("{rule}: off", "{rule}: 끔")
    rule_value = Text("{rule}: {value}", "{rule}: {value}")


class Backup:
    title = Text("Your data", "내 데이터")
    help = Text(
        "Games and statistics live only in this browser, which may clear them. A backup file keeps them safe or moves them.",
        "게임과 통계는 이 브라우저에만 있고, 브라우저가 지울 수도 있어요. 백업 파일로 보관하거나 다른 기기로 옮기세요.",
    )
    back_up = Text("Back up to a file", "파일로 백업")
    restore = Text("Restore from a file", "파일에서 복원")
    checking = Text("Checking…", "확인하는 중…")
    written = Text("Backed up as {name}.", "{name} 파일로 백업했어요.")
    refused = Text("Nothing was changed. {reason:cap}", "아무것도 바꾸지 않았어요. {reason}")
    restore_title = Text("Restore this backup?", "이 백업을 복원할까요?")
    restore_yes = Text("Restore", "복원")
    replaces = Text("It will replace {items}.", "바뀌는 것: {items}.")
    adds = Text("It will add {items}.", "새로 생기는 것: {items}.")


class Stored:
    settings = Text("your settings", "설정")
    game = Text("your saved {game} game", "저장된 {game} 게임")
    stats = Text("your {game} statistics", "{game} 통계")
    history = Text("your recent {game} games", "최근 {game} 게임")
    rules = Text("your {game} house rules", "{game} 하우스 룰")


class Notice:
    not_saving = Text(
        "Your game is not being saved: this browser's storage is blocked or full.",
        "게임이 저장되지 않고 있어요. 브라우저 저장 공간이 막혀 있거나 가득 찼어요.",
    )
    damaged = Text(
        "{item} could not be read, so the damaged data was set aside, not deleted. {reason:cap}",
        "{item:을/를} 읽을 수 없어서 지우지 않고 따로 보관했어요. {reason}",
    )
    newer = Text(
        "{item} came from a newer version and will be left untouched, so changes here are not saved. Update the site to go on.",
        "{item:은/는} 더 새로운 버전에서 저장한 것이라 그대로 두었어요. 여기서 바뀐 내용은 저장되지 않으니 사이트를 업데이트해 주세요.",
    )
    bad_link = Text(
        "Part of this link was ignored. {reason:cap}", "링크의 일부를 쓸 수 없어요. {reason}"
    )
    restored = Text("The backup was restored.", "백업을 복원했어요.")


class Problem:
    empty = Text("It is empty.", "내용이 비어 있어요.")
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
    wrong_kind = Text("It is the wrong kind of data.", "데이터의 종류가 맞지 않아요.")
    field = Text("Its {name} is missing or wrong.", "없거나 잘못된 항목이 있어요: {name}.")
    newer = Text(
        "It has format version {version}, and this release reads version {known}. Update the site first.",
        "형식 버전이 {version}인데 지금은 버전 {known}만 읽을 수 있어요. 먼저 사이트를 업데이트해 주세요.",
    )
    other_game = Text(
        "It is a game of {found}. Open it at that table, not at {wanted}.",
        "{found} 게임의 기록이에요. {wanted} 테이블이 아니라 그 게임의 테이블에서 열어 주세요.",
    )
    no_moves = Text("The record has no move to review.", "기록에 복기할 수가 없어요.")
    not_a_backup = Text(
        "This file is not a Follow Suit backup.", "Follow Suit의 백업 파일이 아니에요."
    )
    unknown_item = Text(
        "It holds {name}, which this release does not know. Update the site first.",
        "지금 버전이 모르는 항목이 있어요: {name}. 먼저 사이트를 업데이트해 주세요.",
    )
    within = Text(
        "In the backup, {item} cannot be read. {reason:cap}",
        "백업에 든 {item:을/를} 읽을 수 없어요. {reason}",
    )
    would_overwrite = Text(
        "It would overwrite {item}, which this release cannot read. Update the site first.",
        "지금 버전이 읽을 수 없는 {item:을/를} 덮어쓰게 돼요. 먼저 사이트를 업데이트해 주세요.",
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
