// SWEA 5656, Brick Breaking: the fewest bricks that N marbles can leave.
// Compile with: g++ -std=c++14 -O2 submit.cpp
//
// Call a brick of value 2 or more a bomb. On a settled wall, breaking a top 1
// changes nothing below it, so it can wait until it uncovers a bomb. The only
// moves are "dig down to a column's topmost bomb and set it off", and each
// marble left over is worth one brick.
#include <stdio.h>

const int MAX = 16;
const int MAX_MARBLES = 6;
const int MAX_CASES = 100000000;

struct Wall {
    signed char at[MAX][MAX];  // [column][level], level 0 on the floor
    signed char top[MAX];      // the level just above a column's highest brick
};

static int width, height, best;
static unsigned shaken;  // a bit for each column in which bricks have to fall

// The next number. -1 if there is none, or if it is over `most`.
static int readNumber(int most) {
    int c = getchar();
    while (c != EOF && c <= ' ') c = getchar();
    if (c == EOF) return -1;
    int value = 0;
    for (; c > ' '; c = getchar()) {
        if (c < '0' || c > '9') return -1;
        value = value * 10 + (c - '0');
        if (value > most) return -1;
    }
    return value;
}

// Breaks a brick and all that it sets off. Returns how many broke.
static int blast(Wall& wall, int x, int y) {
    int reach = wall.at[x][y] - 1, broken = 1;
    wall.at[x][y] = 0;
    shaken |= 1u << x;
    for (int k = 1; k <= reach; k++) {
        if (x - k >= 0 && wall.at[x - k][y]) broken += blast(wall, x - k, y);
        if (x + k < width && wall.at[x + k][y]) broken += blast(wall, x + k, y);
        if (y - k >= 0 && wall.at[x][y - k]) broken += blast(wall, x, y - k);
        if (y + k < height && wall.at[x][y + k]) broken += blast(wall, x, y + k);
    }
    return broken;
}

static void fall(Wall& wall) {
    for (int x = 0; x < width; x++) {
        if (!(shaken >> x & 1)) continue;
        int to = 0;
        for (int y = 0, top = wall.top[x]; y < top; y++) {
            signed char brick = wall.at[x][y];
            wall.at[x][y] = 0;
            wall.at[x][to] = brick;
            to += brick != 0;
        }
        wall.top[x] = static_cast<signed char>(to);
    }
}

// A wall with a brick above a gap is not settled: its first marble cannot dig.
static void search(const Wall& wall, int bricks, int marbles, bool settled) {
    int left = settled ? bricks - marbles : bricks;
    if (left < best) best = left < 0 ? 0 : left;
    for (int x = 0; x < width && marbles > 0 && best > 0; x++) {
        int y = wall.top[x] - 1, dug = 0;
        while (settled && y >= 0 && dug < marbles && wall.at[x][y] == 1) y--, dug++;
        if (y < 0 || dug == marbles) continue;

        Wall next = wall;
        for (int k = 1; k <= dug; k++) next.at[x][y + k] = 0;
        shaken = settled ? 0 : ~0u;
        int broken = dug + blast(next, x, y), spare = marbles - dug - 1;
        if (spare > 0) fall(next);  // the last marble needs only a count
        search(next, bricks - broken, spare, true);
    }
}

int main() {
    int cases = readNumber(MAX_CASES);
    if (cases < 1) return 1;
    for (int number = 1; number <= cases; number++) {
        int marbles = readNumber(MAX_MARBLES), bricks = 0;
        width = readNumber(MAX);
        height = readNumber(MAX);
        if (marbles < 1 || width < 1 || height < 1) return 1;
        Wall wall = {};
        bool settled = true;
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                int brick = readNumber(9);
                if (brick < 0) return 1;
                wall.at[x][y] = static_cast<signed char>(brick);
                if (brick) {
                    bricks++;
                    if (!wall.top[x]) wall.top[x] = static_cast<signed char>(y + 1);
                } else if (wall.top[x]) {
                    settled = false;
                }
            }
        }
        best = bricks;
        search(wall, bricks, marbles, settled);
        printf("#%d %d\n", number, best);
    }
    return 0;
}
