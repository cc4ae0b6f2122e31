// count: Print the minimum number of moves for n disks on three pegs, for each n until 0.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            // The answer is 2^n - 1. For n = 64, that is too large for a long.
            System.out.println(BigInteger.valueOf(2).pow(n).subtract(BigInteger.ONE));
        }
    }
}
