"""A line for each mission."""

from followsuit.core.messages import Message, Text

from .endless import Trail, trail_of

STORY = (
    Text("The map shows a blank beyond the mountains. We mean to fill it.", "지도에서 산 너머는 텅 비어 있어요. 그곳을 채우러 떠나요."),
    Text("The mules are loaded, and the town sees us off.", "노새에 짐을 싣고 마을 사람들의 배웅을 받아요."),
    Text("The ferry takes one cart at a time.", "나룻배에는 수레가 한 대씩만 올라가요."),
    Text("First night in tents. Everyone gets a job.", "첫 야영이에요. 모두가 할 일을 하나씩 맡아요."),
    Text("A shepherd draws us a short cut in the dust.", "양치기가 흙바닥에 지름길을 그려 줘요."),
    Text("The short cut ends in a bog.", "지름길 끝은 늪이었어요."),
    Text("We dry our boots and count the biscuits.", "장화를 말리며 남은 건빵을 세어 봐요."),
    Text("The forest closes over the path.", "숲이 길을 집어삼켰어요."),
    Text("Something has been at the flour sacks.", "밤새 누가 밀가루 자루를 뜯어 놓았어요."),
    Text("The thief is a fox. It follows us now.", "도둑은 여우였어요. 이제는 우리를 따라다녀요."),
    Text("The old rope bridge has lost every other plank.", "낡은 출렁다리는 발판이 하나 걸러 하나씩 빠져 있어요."),
    Text("At the last village we trade salt for warm coats.", "마지막 마을에서 소금을 주고 털옷을 구해요."),
    Text("An old woman says that the stars drink from a lake up there.", "저 위에 별들이 물을 마시는 호수가 있다고 할머니가 일러 줘요."),
    Text("The trees thin out, and the wind finds us.", "나무가 드물어지자 바람이 몰아쳐요."),
    Text("Forty bends, and each looks like the top.", "굽이마다 정상인 줄 알았는데 벌써 마흔 번째예요."),
    Text("The mules will go no further. We shoulder the packs.", "노새들이 더는 못 가겠대요. 짐을 나눠 짊어져요."),
    Text("A waterfall hides the way on.", "폭포 뒤에 길이 숨어 있어요."),
    Text("Inside the cave, one lamp must do for all.", "동굴 안에서는 등불 하나에 모두가 의지해요."),
    Text("On the wall, someone has painted a lake.", "동굴 벽에 누군가 호수를 그려 놓았어요."),
    Text("We come out above the clouds.", "동굴을 나오니 구름 위예요."),
    Text("Half way. The cook finds a jar of honey.", "절반을 왔어요. 요리사가 숨겨 둔 꿀단지를 꺼내요."),
    Text("The glacier groans all night.", "빙하가 밤새 울어요."),
    Text("We rope up and cross between the cracks.", "서로 줄을 묶고 갈라진 얼음 사이를 건너요."),
    Text("The compass spins. We steer by the sun.", "나침반이 빙빙 돌아요. 해를 보고 방향을 잡아요."),
    Text("Fog. We can barely see each other's backs.", "안개가 짙어 앞사람의 등도 겨우 보여요."),
    Text("These footprints are our own.", "앞에 난 발자국은 우리 것이었어요."),
    Text("The fox trots ahead as if it knew the way.", "여우가 길을 안다는 듯 앞장서요."),
    Text("A stone hut, and a diary that stops in mid-line.", "돌집 안에 쓰다 만 일기가 놓여 있어요."),
    Text("The storm keeps us in for three days.", "눈보라에 사흘을 갇혀 지내요."),
    Text("We dig ourselves out with pots and spoons.", "냄비와 숟가락으로 눈을 파고 나와요."),
    Text("The ridge is one boot wide.", "능선이 좁아 발 하나 겨우 디뎌요."),
    Text("A cliff of blue ice, and not enough rope.", "푸른 빙벽 앞에서 밧줄이 모자라요."),
    Text("We leave behind all that we can spare.", "없어도 되는 짐은 모두 두고 가요."),
    Text("The air is too thin for talking.", "공기가 희박해 말할 힘도 없어요."),
    Text("The last biscuit, in equal shares.", "마지막 건빵을 똑같이 나눠요."),
    Text("The pass, at sunset. Something shines below.", "해 질 녘 고갯마루에 서니 저 아래가 반짝여요."),
    Text("We climb down in the dark.", "어둠 속에서 비탈을 내려가요."),
    Text("The lake is so still that it holds every star.", "호수가 어찌나 잔잔한지 별이 하나도 빠짐없이 담겨 있어요."),
    Text("We measure the shore and ink it in.", "호수 둘레를 재어 지도의 빈 곳을 채워요."),
    Text("Now to get everyone home, the fox included.", "이제 여우까지 모두 무사히 집으로 돌아갈 차례예요."),
)

_SIGHTS = {
    Trail.EASY: (
        Text("The river bends again.", "강물이 또 한 번 굽이쳐요."),
        Text("The grass is up to our hats.", "풀이 모자 높이까지 자랐어요."),
        Text("A heron shows us the ford.", "왜가리가 여울을 알려 줘요."),
        Text("Wild plums line the bank.", "강둑에 자두가 주렁주렁해요."),
        Text("An old mill, still turning.", "낡은 물레방아가 아직도 돌아요."),
        Text("Fireflies fill the reeds.", "갈대밭에 반딧불이 가득해요."),
        Text("Beavers have dammed the way.", "비버가 둑으로 길을 막았어요."),
    ),
    Trail.MODERATE: (
        Text("The tide has taken the path.", "밀물이 길을 삼켰어요."),
        Text("Gulls quarrel on the cliff.", "절벽에서 갈매기들이 다퉈요."),
        Text("A lighthouse with no keeper.", "지키는 이 없는 등대가 나와요."),
        Text("A whale blows far out.", "먼바다에서 고래가 물을 뿜어요."),
        Text("Seals have the whole beach.", "물범들이 해변을 다 차지했어요."),
        Text("An island not on any map.", "지도에 없는 섬이 보여요."),
        Text("A wreck sticks out of the sand.", "모래 위로 난파선이 솟아 있어요."),
    ),
    Trail.HARD: (
        Text("Ash falls like snow.", "재가 눈처럼 내려요."),
        Text("The mountain rumbles.", "산이 우르릉 울려요."),
        Text("The rock is hot underfoot.", "발밑의 바위가 뜨거워요."),
        Text("Steam hides the next step.", "김이 서려 한 치 앞도 안 보여요."),
        Text("A field of black glass.", "검은 유리 벌판이 펼쳐져요."),
        Text("The crater glows all night.", "분화구가 밤새 붉게 빛나요."),
        Text("Lava has cut the trail.", "용암이 길을 끊어 놓았어요."),
    ),
}
_DOINGS = (
    Text("{sight} We start a new page.", "{sight} 지도의 새 장을 펼쳐요."),
    Text("{sight} The fox goes first.", "{sight} 여우가 앞장서요."),
    Text("{sight} The cook puts the kettle on.", "{sight} 요리사는 찻물부터 올려요."),
    Text("{sight} We tighten our straps.", "{sight} 배낭끈을 바짝 조여요."),
    Text("{sight} Someone starts a song.", "{sight} 누군가 노래를 시작해요."),
    Text("{sight} We stop to sketch it.", "{sight} 걸음을 멈추고 그려 둬요."),
    Text("{sight} Nobody wants to turn back.", "{sight} 돌아가자는 사람은 없어요."),
    Text("{sight} We leave a cairn here.", "{sight} 돌탑을 하나 쌓아 둬요."),
    Text("{sight} The ink is running low.", "{sight} 잉크가 얼마 안 남았어요."),
    Text("{sight} We camp here tonight.", "{sight} 오늘 밤은 여기서 묵어요."),
    Text("{sight} We count heads and go on.", "{sight} 인원을 세고 다시 걸어요."),
)


def story_of(number: int) -> Message:
    """Beyond the log, sights and doings go round at different rates. None tells of a rule."""
    if (trail := trail_of(number)) is None:
        return STORY[number - 1]()
    place, sights = trail.missions.index(number), _SIGHTS[trail]
    return _DOINGS[place % len(_DOINGS)](sight=sights[place % len(sights)]())
