// four-path: Print the least moves on four pegs, and the blocks that the tower is split into.
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    static final int MOST_DISKS = 1000;

    public static void main(String[] args) throws IOException {
        long[] f = new long[MOST_DISKS + 1]; // the least moves
        int[] block = new int[MOST_DISKS + 1]; // the best k; the smallest, if several are as good
        for (int n = 1; n <= MOST_DISKS; n++) {
            // Park n - k disks, move the k largest with three pegs, and bring the parked ones back.
            // Once 2^k - 1 alone reaches f[n], no larger k can win; so nothing overflows.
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
            out.println("最优移动次数为: " + f[n]);
            out.println("optimal path:");
            for (int left = n; left > 0; left -= block[left]) {
                out.print(block[left] + " ");
            }
            out.println();
        }
        out.flush();
    }
}
