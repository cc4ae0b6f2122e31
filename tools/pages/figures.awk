# solver --line '%d %f %t' --names 0,1,2 moves 3 | awk -v figure=calls|positions -f figures.awk: an SVG for the guide.

function start(width, height, title) {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" role=\"img\">\n", width, height, width
    print "<title>" title "</title>"
    print "<style>text{font:13px monospace;text-anchor:middle;fill:#1f2328}</style>"
    printf "<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#f6f8fa\"/>\n", width, height
}

function join(x1, y1, x2, y2, marked) {
    printf "<path d=\"M%d %dL%d %d\" stroke=\"%s\" stroke-width=\"%d\"/>\n", x1, y1, x2, y2, marked ? "#c4432b" : "#8c959f", marked ? 4 : 1
}

function box(x, y, width, text, marked) {
    printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"22\" rx=\"6\" fill=\"%s\" stroke=\"#8c959f\"/>", x - width / 2, y - 11, width, marked ? "#ffd8cc" : "#fff"
    printf "<text x=\"%d\" y=\"%d\">%s</text>\n", x, y + 4, text
}

function letter(peg) { return substr("ABC", peg + 1, 1) }

# Each call makes one move, between those of its two calls. So it stands above the number of that move.
function draw_calls(    m, half) {
    start(90 * NR + 40, 70 * disks + 60, "The tree of calls")
    for (m = 1; m <= NR; m++) {
        x[m] = 90 * m - 25
        y[m] = 70 * (disks - disk[m]) + 30
    }
    for (m = 1; m <= NR; m++) {
        if (disk[m] == 1) continue
        half = 2 ^ (disk[m] - 2)
        join(x[m], y[m], x[m - half], y[m - half])
        join(x[m], y[m], x[m + half], y[m + half])
    }
    for (m = 1; m <= NR; m++) {
        box(x[m], y[m], 110, "(" disk[m] ", " letter(from[m]) ", " letter(3 - from[m] - to[m]) ", " letter(to[m]) ")")
        printf "<text x=\"%d\" y=\"%d\">%d</text>", x[m], 70 * disks + 15, m
        printf "<text x=\"%d\" y=\"%d\">%s -&gt; %s</text>\n", x[m], 70 * disks + 35, letter(from[m]), letter(to[m])
    }
}

# A position is a number in base 3, whose lowest digit is the peg of disk 1.
function peg_of(position, d) { return int(position / 3 ^ (d - 1)) % 3 }

# The largest disk chooses a corner's triangle. Inside it, the two other corners change places.
function place(position,    corner, d, peg, kept) {
    for (peg = 0; peg < 3; peg++) corner[peg] = peg
    x[position] = 50
    y[position] = 30
    for (d = disks; d > 0; d--) {
        peg = peg_of(position, d)
        x[position] += 2 ^ (d - 1) * (corner[peg] == 0 ? 38 : corner[peg] == 1 ? 0 : 76)
        y[position] += 2 ^ (d - 1) * (corner[peg] == 0 ? 0 : 54)
        kept = corner[(peg + 1) % 3]
        corner[(peg + 1) % 3] = corner[(peg + 2) % 3]
        corner[(peg + 2) % 3] = kept
        name[position] = name[position] letter(peg)
    }
}

function draw_positions(    p, m, d, peg, covered, other) {
    start(76 * NR + 100, 54 * NR + 60, "All positions, and the shortest way")
    for (p = 0; p < 3 ^ disks; p++) place(p)
    for (on_way[p = 0] = m = 1; m <= NR; m++) on_way[p += (to[m] - from[m]) * 3 ^ (disk[m] - 1)] = 1
    for (p = 0; p < 3 ^ disks; p++) {
        split("", covered)
        for (d = 1; d <= disks; covered[peg_of(p, d++)] = 1) {
            for (peg = peg_of(p, d) + 1; peg < 3 && !(peg_of(p, d) in covered); peg++) {
                other = p + (peg - peg_of(p, d)) * 3 ^ (d - 1)
                if (!(peg in covered)) join(x[p], y[p], x[other], y[other], p in on_way && other in on_way)
            }
        }
    }
    for (p = 0; p < 3 ^ disks; p++) box(x[p], y[p], 40, name[p], p in on_way)
}

{ disk[NR] = $1; from[NR] = $2; to[NR] = $3 }
$1 > disks { disks = $1 }

END {
    if (figure == "calls") draw_calls()
    else draw_positions()
    print "</svg>"
}
