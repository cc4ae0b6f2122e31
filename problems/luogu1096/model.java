// luogu1096: Print the least moves for n sizes of disk, with two alike of each size.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        // A pair moves as one disk does, in two moves: 2 * (2^n - 1), which is too large for a long.
        BigInteger two = BigInteger.valueOf(2);
        System.out.println(two.pow(n).subtract(BigInteger.ONE).multiply(two));
    }
}
