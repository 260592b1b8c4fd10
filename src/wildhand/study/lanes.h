/* `Lanes`: several doubles that are added and subtracted as one. Without GCC's vector types there is a single lane. */
#pragma once

#if defined(__GNUC__) || defined(__clang__)
#define LANES 4
typedef double Lanes __attribute__((vector_size(32), aligned(8)));
#define LANES_AT(items, step) ((Lanes){(items)[0], (items)[step], (items)[2 * (step)], (items)[3 * (step)]})
#define LANE_OF(lanes, lane) ((lanes)[lane])
#else
#define LANES 1
typedef double Lanes;
#define LANES_AT(items, step) ((items)[0])
#define LANE_OF(lanes, lane) (lanes)
#endif
