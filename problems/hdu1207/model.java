// hdu1207: Print the minimum number of moves for n disks on four pegs, for each n.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int[] f = new int[65];
        for (int n = 1; n <= 64; n++) {
            // Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
            // Once 2^k - 1 alone reaches f[n], no larger k can be better. Stopping avoids overflow.
            f[n] = 2 * f[n - 1] + 1;
            for (int k = 2; k <= n && (1 << k) - 1 < f[n]; k++) {
                f[n] = Math.min(f[n], 2 * f[n - k] + (1 << k) - 1);
            }
        }
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            System.out.println(f[in.nextInt()]);
        }
    }
}
