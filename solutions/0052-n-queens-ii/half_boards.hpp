// The search that the rungs simd and parallel share.
//
// A *split* decides which columns have their queen in the top half. The top
// halves and the bottom halves of a split are listed once, and the pairs that
// share no diagonal are counted.
//
//   +----+----+   A *piece* is a placement within one quarter. Its *key* has a
//   | NW | NE |   bit for each diagonal it occupies. Parts on different rows
//   +----+----+   and columns fit if their keys have no bit in common, and the
//   | SW | SE |   key of their union is the OR. Pieces make halves, and halves
//   +----+----+   make boards.
//
// Pairs are too many to test singly, so a Sieve turns 256 top halves into bit
// sets: five look-ups give all that fit one bottom half.
//
// Credit: joining quarters into halves and counting the pairs of halves is the
// method of github.com/EvgenyKluev/N-Queens-Count-Sol.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <span>
#include <tuple>
#include <vector>

#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
#include <immintrin.h>
#endif

using namespace std;

namespace half_boards {

// A set of a quarter's rows or columns. Bit 0 is the one at the board's edge,
// so reflecting the board swaps masks without changing them. The middle row of
// an odd board is in the south, its middle column in the east.
using Mask = uint32_t;
// A set of diagonals: at most 34 bits, dealt round the low five bytes so
// that each byte can index a small table.
using Key = uint64_t;
// One bit for each of 256 top halves. The compiler maps this to the
// vector registers it has.
using Block = uint64_t __attribute__((vector_size(32)));

constexpr int kSmallestToSplit = 10;
constexpr int kLargestQuarter = 9;
constexpr int kKeyBytes = 5;
constexpr int kLanes = 4;  // 64-bit words in a Block
constexpr int kBlockBits = 64 * kLanes;
constexpr int kOverrun = 4;  // spare keys for a vector to run into

// All pieces on the given columns of one quarter, grouped by their rows.
struct Quarter {
    bool needed = false, south = false, east = false;
    Mask columns = 0;
    vector<Key> keys;
    vector<uint32_t> groupStart;

    span<const Key> onRows(Mask rows) const {
        return {&keys[groupStart[rows]], &keys[groupStart[rows + 1]]};
    }
};

struct Split {
    const Quarter *northWest, *northEast, *southWest, *southEast;
    int weight;  // how many symmetric splits this one stands for
};

// A board counts twice if both its halves are `early`: see rank().
struct Halves {
    vector<Key> keys;  // a buffer: the first `count` are in use
    size_t count = 0;
    size_t early = 0;  // these come first
};

struct Workspace {
    Halves tops, bottoms;
};

inline int place(Mask open, Mask safe, Mask diagonals, Mask antiDiagonals) {
    int count = 0;
    for (; safe != 0; safe &= safe - 1) {
        const Mask queen = safe & -safe;
        const Mask rest = open ^ queen;
        const Mask right = (diagonals | queen) << 1;
        const Mask left = (antiDiagonals | queen) >> 1;
        const Mask next = rest & ~(right | left);
        count += next == 0 ? rest == 0 : place(rest, next, right, left);
    }
    return count;
}

// A small board is searched, as in symmetry.cpp, sooner than its lists
// could be built.
inline int countSmall(int n) {
    const Mask full = (1u << n) - 1;
    const Mask leftHalf = (1u << (n / 2)) - 1;
    const Mask middle = n % 2 == 1 ? 1u << (n / 2) : 0;
    return 2 * place(full, leftHalf, 0, 0) + place(full, middle, 0, 0);
}

class HalfBoards {
public:
    explicit HalfBoards(int n)
        : size(n),
          half(n / 2),
          halfMask((1u << half) - 1),
          quarters(size_t{4} << (n - half)) {
        for (const bool south : {false, true}) {
            for (Mask rows = 0; rows <= lines(south); ++rows) {
                rowSets[south][popcount(rows)].push_back(rows);
            }
            for (vector<Mask>& sets : rowSets[south]) {
                sort(sets.begin(), sets.end(),
                     [this](Mask a, Mask b) { return rank(a) < rank(b); });
            }
        }
        listSplits();
    }

    size_t quarterCount() const { return quarters.size(); }
    size_t splitCount() const { return splits.size(); }

    // Every quarter must be listed before any split is counted.
    void listPieces(size_t quarter) { searchQuarter(quarters[quarter]); }

    // The boards of that split, and of those that are symmetric to it.
    int countBoards(size_t split, Workspace& work) const {
#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
        if (__builtin_cpu_supports("avx2")) {
            return countAvx2(splits[split], work);
        }
#endif
        return countWith<joinPortable>(splits[split], work);
    }

private:
    int size, half;
    Mask halfMask;
    vector<Quarter> quarters;
    vector<Split> splits;
    // rowSets[south][k]: every choice of k rows of that half, by rank.
    array<array<vector<Mask>, kLargestQuarter + 1>, 2> rowSets;

    // ---- Symmetry: which boards are counted, and how often ----

    // All rows of the south or north; all columns of the east or west.
    Mask lines(bool southOrEast) const {
        return southOrEast ? (1u << (size - half)) - 1 : halfMask;
    }

    // Two masks, west and east, divide the columns between top and bottom; two
    // more, north and south, divide the rows between west and east. Transposing
    // an even board swaps these pairs. So rank a pair by its later mask, and
    // count a board twice if its rows rank earlier than its columns, once on a
    // tie, and never otherwise. A mask and its complement rank alike, so that
    // reflections do not disturb this. On an odd board everything ties.
    Mask rank(Mask division) const {
        return size % 2 == 1 ? 0 : min(division, division ^ halfMask);
    }

    // Of the splits that reflections map to each other, the least stands for
    // all, and the others weigh 0. `west` and `east` are the top's columns.
    int weigh(Mask west, Mask east) const {
        const auto order = [](Mask first, Mask second) {
            return tuple(popcount(first), first, second);
        };
        if (size % 2 == 1) {
            // The middle column's queen is above the centre as often as below
            // it. Count the first kind twice; searchQuarter() drops the other.
            const int flips = east > halfMask ? 2 : 1;
            east &= halfMask;
            if (west == east) return flips;
            return order(west, east) < order(east, west) ? 2 * flips : 0;
        }
        const array images = {order(west, east), order(east, west),
                              order(west ^ halfMask, east ^ halfMask),
                              order(east ^ halfMask, west ^ halfMask)};
        if (images[0] != *min_element(images.begin(), images.end())) return 0;
        const auto repeats = count(images.begin(), images.end(), images[0]);
        return 4 / static_cast<int>(repeats);
    }

    // One of each set of symmetric splits, and the quarters that they need.
    void listSplits() {
        const auto need = [this](bool south, bool east, Mask columns) {
            Quarter& quarter = quarters[4 * columns + 2 * south + east];
            quarter = {true, south, east, columns, {}, {}};
            return &quarter;
        };
        for (Mask west = 0; west <= halfMask; ++west) {
            // The east has as many columns as the south has rows.
            for (const Mask east : rowSets[true][half - popcount(west)]) {
                const int weight = weigh(west, east);
                if (weight == 0) continue;
                splits.push_back(
                    {need(false, false, west), need(false, true, east),
                     need(true, false, west ^ lines(false)),
                     need(true, true, east ^ lines(true)), weight});
            }
        }
    }

    // ---- Pieces: a search within one quarter, a column at a time ----

    // Only the long diagonals, at most this far from a main one, pass through
    // more than one quarter. A key needs no bits for the others.
    int reach() const { return (size - 1) / 2; }

    Key keyOfSquare(int row, int column) const {
        const auto bit = [this](int offset, int direction) -> Key {
            if (abs(offset) > reach()) return 0;
            const int index = 2 * (offset + reach()) + direction;
            return Key{1} << (index % kKeyBytes * 8 + index / kKeyBytes);
        };
        return bit(row - column, 0) | bit(row + column - (size - 1), 1);
    }

    void searchQuarter(Quarter& quarter) const {
        if (!quarter.needed) return;
        struct Piece {
            Key key;
            Mask rows, diagonals, antiDiagonals;
        };
        const Mask allRows = lines(quarter.south);
        vector<Piece> pieces(1), longer;
        for (int column = 0; column < size - half; ++column) {
            if ((quarter.columns >> column & 1) == 0) continue;
            // In the middle column the south may only use the centre.
            const Mask allowed =
                quarter.south && column == half ? 1u << half : allRows;
            array<Key, kLargestQuarter> squares{};
            for (int row = 0; row < size - half; ++row) {
                squares[row] =
                    keyOfSquare(quarter.south ? size - 1 - row : row,
                                quarter.east ? size - 1 - column : column);
            }
            // A diagonal keeps its bit; a shift lines it up with this column.
            const int back = kLargestQuarter - column;
            longer.clear();
            for (const auto& [key, rows, diagonals, antiDiagonals] : pieces) {
                Mask safe = allowed & ~(rows | diagonals >> back |
                                        antiDiagonals >> column);
                for (; safe != 0; safe &= safe - 1) {
                    const Mask queen = safe & -safe;
                    longer.push_back({key | squares[countr_zero(queen)],
                                      rows | queen, diagonals | queen << back,
                                      antiDiagonals | queen << column});
                }
            }
            pieces.swap(longer);
        }
        // A counting sort groups the keys by their rows.
        vector<uint32_t>& start = quarter.groupStart;
        start.resize(allRows + 2);
        for (const Piece& piece : pieces) ++start[piece.rows];
        partial_sum(start.begin(), start.end(), start.begin());
        quarter.keys.resize(pieces.size() + kOverrun);
        for (const Piece& piece : pieces) {
            quarter.keys[--start[piece.rows]] = piece.key;
        }
    }

    // ---- Halves: a western and an eastern piece ----

    // Writes the union of every pair that fits, and returns the end of `out`.
    static Key* joinPortable(span<const Key> wests, span<const Key> easts,
                             Key* out) {
        for (const Key east : easts) {
            for (const Key west : wests) {
                *out = west | east;  // kept or overwritten: no branch to miss
                out += (west & east) == 0;
            }
        }
        return out;
    }

    // Skips the halves whose rows rank after `lastRank`, that of the columns.
    template <auto join>
    [[gnu::always_inline]] void listHalves(const Quarter& west,
                                           const Quarter& east, Mask lastRank,
                                           Halves& halves) const {
        halves.count = halves.early = 0;
        for (const Mask rows : rowSets[west.south][popcount(west.columns)]) {
            if (rank(rows) > lastRank) break;
            const auto wests = west.onRows(rows);
            const auto easts = east.onRows(rows ^ lines(east.south));
            const size_t room =
                halves.count + wests.size() * easts.size() + kOverrun;
            if (halves.keys.size() < room) halves.keys.resize(2 * room);
            Key* const keys = halves.keys.data();
            halves.count = join(wests, easts, keys + halves.count) - keys;
            if (rank(rows) < lastRank) halves.early = halves.count;
        }
    }

    // ---- Boards: a top and a bottom half ----

    // Up to 256 top halves; the i-th is bit i / kLanes of lane i % kLanes.
    // The methods are forced inline to take on the caller's instruction set.
    class Sieve {
    public:
        [[gnu::always_inline]] Sieve(const Halves& tops, size_t first,
                                     int keyBits) {
            const size_t count = min<size_t>(tops.count - first, kBlockBits);
            array<Block, 64> planes{};
            memcpy(planes.data(), &tops.keys[first], count * sizeof(Key));
            transpose(planes);  // planes[b]: the tops that have key bit b
            setFirst(early, tops.early - min(tops.early, first));
            for (int byte = 0; byte < kKeyBytes; ++byte) {
                auto& table = fitting[byte];
                setFirst(table[0], count);
                for (int bit = 0; bit * kKeyBytes + byte < keyBits; ++bit) {
                    const Block lacking = ~planes[8 * byte + bit];
                    for (int low = 0; low < 1 << bit; ++low) {
                        table[1 << bit | low] = table[low] & lacking;
                    }
                }
            }
        }

        // Popcounts are dear, so each top tallies its fits in a binary counter
        // whose digits lie in separate blocks. In a run of eight bottoms it
        // can overflow only once, and it rarely does.
        [[gnu::always_inline]] int countFits(span<const Key> bottoms,
                                             bool areEarly) const {
            const Block twice = areEarly ? early : Block{};
            Block ones{}, twos{}, fours{};
            int count = 0;
            for (size_t i = 0; i < bottoms.size();) {
                Block eights{};
                const size_t end = min(i + 8, bottoms.size());
                for (; i < end; ++i) {
                    const Key key = bottoms[i];
                    const Block fits =
                        fitting[0][key & 255] & fitting[1][key >> 8 & 255] &
                        fitting[2][key >> 16 & 255] &
                        fitting[3][key >> 24 & 255] & fitting[4][key >> 32];
                    const Block toTwos = fits & ones;
                    const Block toFours = toTwos & twos;
                    eights |= toFours & fours;
                    fours ^= toFours;
                    twos ^= toTwos;
                    ones ^= fits;
                }
                if ((eights[0] | eights[1] | eights[2] | eights[3]) != 0) {
                    count += 8 * sum(eights, twice);
                }
            }
            return count + sum(ones, twice) + 2 * sum(twos, twice) +
                   4 * sum(fours, twice);
        }

    private:
        // fitting[i][v]: the tops whose key shares no bit with v in byte i.
        alignas(64) array<array<Block, 128>, kKeyBytes> fitting;
        Block early;

        // Transposes each lane's 64 x 64 bits by swapping ever smaller
        // squares, and skips the rows beyond a key's last bit.
        [[gnu::always_inline]] static void transpose(array<Block, 64>& rows) {
            uint64_t low = 0xffffffff;
#pragma GCC unroll 6
            for (int side = 32; side > 0; side /= 2, low ^= low << side) {
                for (int top = 0; top < 8 * kKeyBytes; top += 2 * side) {
                    for (int i = top; i < top + side; ++i) {
                        const Block differ =
                            (rows[i] >> side ^ rows[i + side]) & low;
                        rows[i] ^= differ << side;
                        rows[i + side] ^= differ;
                    }
                }
            }
        }

        // Sets the bits of the first `count` tops, and clears the others.
        [[gnu::always_inline]] static void setFirst(Block& block,
                                                    size_t count) {
            for (int lane = 0; lane < kLanes; ++lane) {
                const size_t bits = (count + kLanes - 1 - lane) / kLanes;
                block[lane] =
                    bits < 64 ? (uint64_t{1} << bits) - 1 : UINT64_MAX;
            }
        }

        // Counts the tops in `block`, those that are also in `twice` doubly.
        [[gnu::always_inline]] static int sum(const Block& block,
                                              const Block& twice) {
            int count = 0;
            for (int lane = 0; lane < kLanes; ++lane) {
                count +=
                    popcount(block[lane]) + popcount(block[lane] & twice[lane]);
            }
            return count;
        }
    };

    template <auto join>
    [[gnu::always_inline]] int countWith(const Split& split,
                                         Workspace& work) const {
        const Mask lastRank =
            max(rank(split.northWest->columns), rank(split.northEast->columns));
        auto& [tops, bottoms] = work;
        listHalves<join>(*split.northWest, *split.northEast, lastRank, tops);
        listHalves<join>(*split.southWest, *split.southEast, lastRank, bottoms);
        const span<const Key> keys(bottoms.keys.data(), bottoms.count);
        int count = 0;
        for (size_t first = 0; first < tops.count; first += kBlockBits) {
            const Sieve sieve(tops, first, 2 * (2 * reach() + 1));
            count += sieve.countFits(keys.first(bottoms.early), true);
            count += sieve.countFits(keys.subspan(bottoms.early), false);
        }
        return split.weight * count;
    }

#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
    [[gnu::target("avx2")]] int countAvx2(const Split& split,
                                          Workspace& work) const {
        return countWith<joinAvx2>(split, work);
    }

    // kPack[m] is the shuffle that moves the keys chosen by m to the front.
    static constexpr auto kPack = [] {
        array<array<int, 8>, 16> shuffles{};
        for (int chosen = 0; chosen < 16; ++chosen) {
            for (int from = 0, to = 0; from < 8; ++from) {
                if (chosen >> (from / 2) & 1) shuffles[chosen][to++] = from;
            }
        }
        return shuffles;
    }();

    // joinPortable(), for four eastern pieces at a time.
    [[gnu::target("avx2")]] static Key* joinAvx2(span<const Key> wests,
                                                 span<const Key> easts,
                                                 Key* out) {
        for (size_t i = 0; i < easts.size(); i += 4) {
            const unsigned inRange =
                (1u << min<size_t>(easts.size() - i, 4)) - 1;
            __m256i east, pack;
            memcpy(&east, &easts[i], sizeof east);
            for (const Key key : wests) {
                const __m256i west =
                    _mm256_set1_epi64x(static_cast<int64_t>(key));
                const __m256i fit = _mm256_cmpeq_epi64(west & east, __m256i{});
                const unsigned chosen =
                    inRange & _mm256_movemask_pd(_mm256_castsi256_pd(fit));
                memcpy(&pack, &kPack[chosen], sizeof pack);
                const __m256i packed =
                    _mm256_permutevar8x32_epi32(west | east, pack);
                memcpy(out, &packed, sizeof packed);
                out += popcount(chosen);
            }
        }
        return out;
    }
#endif
};

}  // namespace half_boards
