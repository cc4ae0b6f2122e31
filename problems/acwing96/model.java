// acwing96: Print the minimum number of moves on four pegs, for 1 to 12 disks.
public class Main {
    public static void main(String[] args) {
        int[] f = new int[13];
        for (int n = 1; n <= 12; n++) {
            // Park n - k disks, move the k largest with three pegs, and put the parked ones on top.
            f[n] = Integer.MAX_VALUE;
            for (int k = 1; k <= n; k++) {
                f[n] = Math.min(f[n], 2 * f[n - k] + (1 << k) - 1);
            }
            System.out.println(f[n]);
        }
    }
}
