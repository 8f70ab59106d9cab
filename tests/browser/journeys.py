"""Expedition's map, and its tables with the most to say."""

import followsuit as fs
from followsuit.games.expedition import wording
from followsuit.games.expedition.endless import LAST_MISSION, numbered_mission
from followsuit.games.expedition.story import story_of
from tests.app.fakes import Tab
from tests.app.test_journey import logged
from tests.browser.moments import in_both_languages, seated, turns
from tests.support import played_on


def journeys():
    for name, won, lost in (("a corner", range(1, 12), [12] * 12), ("far on", [5000], [5003])):
        yield name, in_both_languages(Tab("?screen=log", logged(won, lost), "expedition"))


def wordiest_missions():
    def length(number):
        mission, story = numbered_mission(number), story_of(number)
        lines = story, *wording.order_key(mission), *wording.conditions(mission, story)
        return 10 * mission.tasks + sum(len(line.text("en")) for line in lines)

    mission = max(range(LAST_MISSION - 300, LAST_MISSION), key=length)
    for players in (3, 5):
        start = fs.new_game("expedition", deal=3, options={"mission": mission, "players": players})
        for name, state in turns(played_on(start, "normal"), "expedition").items():
            yield f"{name} for {players}", in_both_languages(seated(state))
