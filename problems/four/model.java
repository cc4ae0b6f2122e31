// four: Print the minimum number of moves for n disks on four pegs, for each n until 0.
import java.util.Scanner;

public class Main {
    static final int MAX_DISKS = 1000;

    public static void main(String[] args) {
        long[] f = new long[MAX_DISKS + 1];
        for (int n = 1; n <= MAX_DISKS; n++) {
            // Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
            // Once 2^k - 1 alone reaches f[n], no larger k can be better. Stopping avoids overflow.
            f[n] = 2 * f[n - 1] + 1;
            for (int k = 2; k <= n && (1L << k) - 1 < f[n]; k++) {
                f[n] = Math.min(f[n], 2 * f[n - k] + (1L << k) - 1);
            }
        }

        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            System.out.println(f[n]);
        }
    }
}
