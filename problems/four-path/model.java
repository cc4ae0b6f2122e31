// four-path: Print the minimum number of moves on four pegs, and how the tower is split.
// The Chinese text is written with Unicode escapes, so it compiles in any default encoding.
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    static final int MAX_DISKS = 1000;

    public static void main(String[] args) throws IOException {
        long[] f = new long[MAX_DISKS + 1]; // the minimum number of moves
        int[] block = new int[MAX_DISKS + 1]; // the smallest k that gives f[n]
        for (int n = 1; n <= MAX_DISKS; n++) {
            // Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
            // Once 2^k - 1 alone reaches f[n], no larger k can be better. Stopping avoids overflow.
            f[n] = 2 * f[n - 1] + 1;
            block[n] = 1;
            for (int k = 2; k <= n && (1L << k) - 1 < f[n]; k++) {
                long moves = 2 * f[n - k] + (1L << k) - 1;
                if (moves < f[n]) {
                    f[n] = moves;
                    block[n] = k;
                }
            }
        }

        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"));
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            out.println("\u6700\u4f18\u79fb\u52a8\u6b21\u6570\u4e3a: " + f[n]);
            out.println("optimal path:");
            for (int left = n; left > 0; left -= block[left]) {
                out.print(block[left] + " ");
            }
            out.println();
        }
        out.flush();
    }
}
