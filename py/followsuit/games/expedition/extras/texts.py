"""What is said of a lost mission, once every hand may be looked at."""

from followsuit.core.messages import Text


class Afterword:
    searching = Text("Looking for the turning point…", "갈림길을 찾는 중…")
    in_a_trick = Text("Turning point: trick {n} ({seat})", "갈림길: {n}번째 트릭 ({seat})")
    in_a_pick = Text("Turning point: a task ({seat})", "갈림길: 과제 선택 ({seat})")
    in_distress = Text("Turning point: distress call ({seat})", "갈림길: 조난 신호 ({seat})")
    in_a_gift = Text("Turning point: a passed card ({seat})", "갈림길: 넘긴 카드 ({seat})")
    in_some_card = Text("Turning point: trick {last}", "갈림길: {last}번째 트릭")
    in_tricks = Text("Turning point: in tricks {first} to {last}", "갈림길: {first}~{last}번째 트릭 사이")
    by_trick = Text("Turning point: trick {last} or earlier", "갈림길: {last}번째 트릭이나 그 전")
    sound = Text("A sound move, but open hands could win.", "실수는 아니지만, 패를 다 보면 깰 수 있었어요.")
    mistaken = Text("A mistake. Open hands could win.", "실수였어요. 패를 다 보면 깰 수 있었어요.")
    winnable = Text("Open hands could win this deal.", "패를 다 보면 깰 수 있는 판이었어요.")
    hopeless = Text("Even open hands could not win this deal.", "패를 다 봐도 못 깨는 판이었어요.")
    but_for_distress = Text("Only a distress call might have helped.", "기댈 데는 조난 신호뿐이었어요.")
    unsettled = Text("Too hard to tell if open hands could win.", "패를 다 보면 깰 수 있었는지는 모르겠어요.")
    lost_by = Text("By trick {n} it was beyond saving.", "{n}번째 트릭에는 이미 길이 없었어요.")


class Route:
    progress = Text("{n} of {of} missions accomplished.", "임무 {of}개 중 {n}개 성공.")
    beyond_count = Text("{n} more beyond the lake.", "호수 너머에서 {n}개 더 성공.")
    attempts = Text("Attempts: {n}.", "시도 {n}번.")
    won = Text("Accomplished.", "성공.")
    mission = Text("Mission {n}", "임무 {n}")
    here = Text("You are here: mission {n}", "지금 위치: 임무 {n}")
    today = Text("The day's mission", "오늘의 임무")
    same_for_all = Text("The same cards for everyone.", "모두가 같은 패로 해요.")
    diary = Text("Read the diary of all {n} missions", "임무 {n}개의 일지 읽기")
    beyond = Text("Beyond the lake", "호수 너머")
    beyond_help = Text("Three trails go on without end. Pick any, at any time.", "세 갈래 길이 끝없이 이어져요. 언제든 원하는 길을 고르세요.")
    next = Text("Next, mission {n}:", "다음은 임무 {n}:")
    success = Text("Experts won {three}% in a crew of three, {four}% of four, {five}% of five.", "고수 팀 성공률: 3명 {three}%, 4명 {four}%, 5명 {five}%.")
    measured = Text("Each figure is from {n} missions, played once each with Expert in every seat.", "성공률은 모든 자리에 고수를 앉히고 임무 {n}개를 한 번씩 해서 잰 값이에요.")
    winnable = Text("Every random deal has been proved winnable with all hands face up.", "무작위로 나오는 판은 모두, 패를 다 보면 깰 수 있다고 확인된 판이에요.")
    free_help = Text("Choose how many plain tasks.", "조건 없는 과제를 몇 개 할지 고르세요.")


class Place:
    lowlands = Text("The lowlands", "들판")
    foothills = Text("The foothills", "산기슭")
    glacier = Text("The glacier", "빙하")
    ridge = Text("The ridge", "능선")
    lake = Text("The lake of stars", "별의 호수")
    river = Text("Easy: the long river", "쉬움: 긴 강")
    coast = Text("Moderate: the sea cliffs", "보통: 바닷가 절벽")
    volcano = Text("Hard: the fire mountain", "어려움: 불의 산")
