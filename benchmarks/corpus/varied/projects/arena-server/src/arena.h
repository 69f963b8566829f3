#pragma once
#include <string>
#include <vector>

struct Player {
    int id;
    int score;
    int region;
};

using Players = std::vector<Player>;

Players podium(Players bySignup);
Players qualifiers(Players bySignup);
Players standings(Players bySignup);
Players brackets(const Players& players);
std::vector<int> eligible(const Players& players, std::vector<int> banned);
int rankOf(const Players& players, int score);
Players seedDraw(Players players);
Players spawnOrder(Players players);
int lootTier();
int mapChoice(int maps);
double steer(double headingDeg, double targetDeg);
double reverseCourse(double headingDeg);
