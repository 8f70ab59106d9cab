"""The words of an evening's boards."""

from followsuit.core.messages import Text


class Bring:
    title = Text("Go over your own boards", "내가 친 보드 복기하기")
    promise = Text(
        "See each board from your own seat, with its par, what could have been made, and the decisions that cost most.",
        "내 자리에서 보드를 다시 보고, 파 스코어와 만들 수 있었던 계약, 손해가 컸던 수를 확인해요.",
    )
    more = Text("Open other boards", "다른 보드 열기")
    choose = Text("Choose files", "파일 고르기")
    drop = Text(
        "PBN or LIN, one file or several. You can also drop them on this page.",
        "PBN이나 LIN 파일을 한꺼번에 골라도 돼요. 이 화면에 끌어다 놓아도 열려요.",
    )
    paste = Text("Or paste PBN, LIN or BBO links", "또는 PBN, LIN, BBO 링크 붙여넣기")
    open = Text("Open", "열기")
    add = Text("Add to the open boards", "열려 있는 보드에 추가하기")
    club = Text("From your club", "클럽에서 쳤다면")
    club_help = Text(
        "Look on the results page for the hands as PBN, or ask the scorer.",
        "결과 페이지에서 PBN 파일을 내려받거나 점수 담당자에게 부탁하세요.",
    )
    online = Text("From BBO", "BBO에서 쳤다면")
    online_help = Text(
        "Save your hand records as LIN, or copy a board's handviewer link.",
        "핸드 기록을 LIN 파일로 저장하거나 보드의 핸드뷰어 링크를 복사하세요.",
    )
    private = Text("Nothing leaves this device.", "파일은 이 기기 밖으로 나가지 않아요.")
    in_file = Text("In {name}: {reason:cap}", "{name} 파일: {reason}")
    none_read = Text("No board could be read. {first}", "읽을 수 있는 보드가 없어요. {first}")
    assumed = Text("What was assumed ({n})", "짐작해서 읽은 부분 ({n})")
    left_out = Text("What was left out ({n})", "읽지 못하고 뺀 부분 ({n})")


class Who:
    name = Text("Which player were you?", "어느 플레이어였나요?")
    pair = Text("Which pair were you?", "어느 페어였나요?")
    seat = Text("Where did you sit?", "어느 자리에 앉았나요?")
    why = Text(
        "Every board is then shown and graded from your seat.",
        "고르면 모든 보드를 내 자리에서 보고 평가해요.",
    )
    anyone = Text("Choose from the list…", "목록에서 고르기…")
    by_seat = Text("Or by seat", "자리로 고르기")
    open = Text("{seat} (Open room)", "{seat}(오픈 룸)")
    closed = Text("{seat} (Closed room)", "{seat}(클로즈드 룸)")
    numbered = Text("Pair {id}", "{id}번 페어")
    one_way = Text("Pair {id} {side}", "{side} {id}번 페어")
    not_me = Text("I did not play", "내가 친 보드가 아니에요")
    you = Text("You: {who}", "나: {who}")
    nobody = Text("Scores are North and South's", "남북 기준 점수예요")
    change = Text("Change", "바꾸기")
    within = Text("Your seat in the pair", "페어에서 내 자리")
    north_or_east = Text("North or East", "북쪽·동쪽")
    south_or_west = Text("South or West", "남쪽·서쪽")
    declared = Text("You declared as {seat}.", "{seat}에 앉은 내가 디클레어러였어요.")
    dummy = Text("You were dummy as {seat}.", "{seat}에 앉은 내가 더미였어요.")
    defended = Text("You defended as {seat}.", "{seat}에 앉아 수비했어요.")
    pair_sat = Text("Your pair sat {side}.", "우리 페어는 {side} 자리였어요.")
    sat = Text("You sat {seat}.", "내 자리는 {seat}이에요.")


class Summed:
    number = Text("No.", "번호")
    score = Text("Score", "점수")
    matchpoints = Text("Matchpoints", "매치포인트")
    either_kind = Text("IMPs or MPs", "IMP 또는 MP")
    short_matchpoints = Text("MPs", "MP 점수")
    against_par = Text("IMPs against par", "파 대비 IMP")
    mistakes = Text("Mistakes in {n:decision|decisions}", "선택 {n}번 중 실수")
    mistakes_here = Text("{n:mistake|mistakes}", "실수 {n}개")
    solving = Text("Working out par: {done} of {n}", "파 스코어 계산 중: {n}개 중 {done}개")
    grading = Text("Going over your play: {done} of {n}", "내 플레이 살펴보는 중: {n}개 중 {done}개")
    costliest = Text("Your costliest decisions", "손해가 컸던 수")
    no_faults = Text("The coach found no mistake of yours.", "코치가 찾은 내 실수는 없어요.")
    ungraded = Text(
        "The coach could not grade {n:board|boards}.", "보드 {n}개는 코치가 평가하지 못했어요."
    )
    unread = Text(
        "On {n:board|boards}, calls are not graded from the first that the file explains or alerts. Our system cannot judge other people's agreements.",
        "보드 {n}개는 파일에 설명이나 얼러트가 붙은 콜부터 비딩을 평가하지 않았어요. 플레이어들끼리의 약속은 이곳의 비딩 시스템으로 판단할 수 없어요.",
    )
    play = Text("Play", "직접 치기")
    in_the_auction = Text("Board {board}, auction", "{board}번 보드 비딩")
    in_a_trick = Text("Board {board}, trick {n}", "{board}번 보드 {n}트릭째")
    mistake = Text("Mistake", "실수")
    blunder = Text("Blunder", "큰 실수")
    yours = Text("You", "나")
    experts = Text("Expert", "고수")
    lost_imps = Text(
        "With open hands it cost {n:trick|tricks}, or {imps:IMP|IMPs}.",
        "더블 더미로는 {n}트릭, {imps} IMP 손해예요.",
    )
    harmless = Text(
        "As the cards lay, it cost nothing.", "이번에는 카드 분포 덕에 손해가 없었어요."
    )
    below_par = Text(
        "The auction ended {imps:IMP|IMPs} short of par.", "최종 계약이 파보다 {imps} IMP 나빴어요."
    )
    practise = Text("Practise your mistakes", "내 실수 다시 풀기")
    everyone = Text("Show every table", "모든 테이블 보기")
    traveller = Text("Every table's result", "모든 테이블의 결과")
    par_help = Text(
        "Par is the score if both sides bid and play their best with every card face up.",
        "파는 패를 다 펴 놓고 양쪽 모두 최선으로 비딩하고 플레이했을 때의 점수예요.",
    )


class Told:
    explained = Text("The file explains it: “{words}”.", "파일의 설명: “{words}”.")
    alerted = Text(
        "It was alerted, and the file does not say why.", "얼러트한 콜인데 파일에 설명은 없어요."
    )
    own_system = Text(
        "That is the players' own agreement, so our system does not judge it.",
        "플레이어들끼리의 약속이라서 이곳의 비딩 시스템으로는 평가하지 않아요.",
    )
    follows = Text(
        "An earlier call has a meaning of the players' own, so our system cannot read or judge this one.",
        "앞에 플레이어들끼리 약속한 콜이 있어서, 이 콜은 이곳의 비딩 시스템으로 풀이하거나 평가할 수 없어요.",
    )
    supplied = Text(
        "The file has no auction. This call only stands in for it, and is not graded.",
        "파일에 비딩이 없어서 대신 채워 넣은 콜이에요. 평가하지 않아요.",
    )
