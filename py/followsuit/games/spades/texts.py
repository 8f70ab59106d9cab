"""Spades' words."""

from followsuit.core.messages import MoveText, Text


class Refuse:
    bid_range = Text("A bid is from “bid 0” to “bid 13”.", "0트릭부터 13트릭까지 부를 수 있어요.")
    look_first = Text("First choose whether to look at your cards or bid blind nil.", "먼저 손패를 볼지, 블라인드 닐을 부를지 정하세요.")
    already_looked = Text("You have seen your cards, so it is too late for blind nil.", "이미 손패를 봐서 블라인드 닐은 부를 수 없어요.")
    no_blind_nil = Text("Blind nil is a house rule, and it is off in this game.", "블라인드 닐은 하우스 룰인데 이 게임에서는 꺼져 있어요.")


class Word:
    title = Text("Spades", "스페이드")
    tagline = Text("Promise, then deliver", "말한 만큼 따내기")
    blurb = Text("Promise how many tricks you will take, then keep your word with a partner. Spades are always trump.", "몇 트릭을 딸지 미리 부르고 짝과 함께 약속을 지켜요. 트럼프는 언제나 스페이드예요.")
    nil = Text("Nil", "닐")
    nil_lost = Text("Nil lost", "닐 실패")
    blind_nil = MoveText("Blind nil", "블라인드 닐", Text("bid blind nil", "블라인드 닐을 불렀어요"))
    look = MoveText("Look at the cards", "손패 보기", Text("looked at the cards", "손패를 봤어요"))
    ask_blind = Text("Look at your cards, or bid nil unseen for 200?", "손패를 볼까요, 안 보고 200점짜리 닐을 부를까요?")
    bid_nil = MoveText("Bid nil", "닐 부르기", Text("bid nil", "닐을 불렀어요"))
    looked = Text("{seat} picked up the cards.", "{seat:이/가} 손패를 봤어요.")
    said_nil = Text("{seat} bid nil.", "{seat:이/가} 닐을 불렀어요.")
    said_blind = Text("{seat} bid blind nil.", "{seat:이/가} 블라인드 닐을 불렀어요.")
    bags = Text("Bags", "백(초과)")
    contract = Text("Tricks / bid", "트릭 / 목표")
    goal = Text("First to {target} wins, and −200 loses", "{target}점이면 승리, −200점이면 패배")


class Result:
    we_made = Text("Contract made", "목표 달성")
    we_are_set = Text("Your side was set", "목표를 못 채웠어요")
    we_set_them = Text("You set them!", "상대의 목표를 막았어요!")
    nil_made = Text("Nil made!", "닐 성공!")
    nil_failed = Text("The nil failed", "닐에 실패했어요")
    made = Text("{side} bid {bid} and took {took}: +{points}.", "{side:은/는} {bid}트릭을 부르고 {took}트릭을 따서 +{points}점.")
    failed = Text("{side} bid {bid} but took {took}: −{points}.", "{side:은/는} {bid}트릭을 불렀지만 {took}트릭에 그쳐 −{points}점.")
    nil_won = Text("{seat} made nil: +{points}.", "{seat:이/가} 닐에 성공해서 +{points}점.")
    nil_lost = Text("{seat} failed at nil: −{points}.", "{seat:이/가} 닐에 실패해서 −{points}점.")
    bags = Text("{n:bag|bags}: +{n}.", "백(초과 트릭) {n}개로 +{n}점.")
    bags_carried = Text("Bags carried on: us {us}, them {them}.", "쌓인 백은 우리 {us}개, 상대 {them}개.")
    penalty = Text("The tenth bag: −{points}.", "백이 10개 쌓여서 −{points}점.")


class Option:
    blind_help = Text("You may bid nil before looking at your cards. It wins or loses 200.", "손패를 보기 전에 닐(0트릭)을 부를 수 있어요. 성공하면 200점을 얻고 실패하면 200점을 잃어요.")
    bags = Text("Bag penalty", "백(초과 트릭) 벌점")
    bags_help = Text("Every tenth overtrick costs 100.", "목표를 넘겨 딴 트릭(백)이 10개 쌓일 때마다 100점을 잃어요.")
    nil_helps = Text("A failed nil's tricks help", "실패한 닐의 트릭 인정")
    nil_helps_help = Text("Tricks taken by a nil bidder count towards the partner's bid.", "닐을 부른 사람이 딴 트릭도 짝의 목표를 채우는 데 쳐 줘요.")
    any_time = Text("Lead spades at any time", "스페이드 언제든 먼저 내기")
    any_time_help = Text("Spades need not be broken before they are led.", "스페이드가 아직 안 나왔어도 첫 카드로 낼 수 있어요.")


class Figure:
    contracts = Text("Contracts made", "목표 달성")
    nils = Text("Your nils made", "내 닐 성공")
    bags = Text("Bags taken", "백(초과 트릭)")
