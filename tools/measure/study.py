"""How often a study's intervals hold the truth, and how wide they are: `python -m tools.measure.study`.

The votes are drawn from a formula to try the arithmetic. They are never saved, and say nothing about any bot.
"""

import argparse

from tests.rigs.simulated_studies import DEPENDENCE, GROUP_SIZE, PEOPLE_IN_EACH_MATCH, trials
from tools.reports.text_table import text_table

GROUPS = (1, 2, 4, 8)
VOTES_ON_THE_BOT = sum(people * (GROUP_SIZE - people) for people in PEOPLE_IN_EACH_MATCH)  # from each group


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    args = parser.parse_args()
    rows = []
    for name, dependence in DEPENDENCE.items():
        for groups in GROUPS:
            means = trials(groups, dependence, args.trials)
            cells = [f"{mean:.0%}" for mean in means.values()]
            rows.append([name, GROUP_SIZE * groups, VOTES_ON_THE_BOT * groups, *cells])
    print(text_table(["Dependence", "Judges", "Votes on the bot", *means], rows))


if __name__ == "__main__":
    main()
