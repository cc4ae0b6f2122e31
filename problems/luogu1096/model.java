// luogu1096: Print the minimum number of moves for a tower with two equal disks of each size.
import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        // Every move is made twice. The answer is 2 * (2^n - 1), which is too large for a long.
        BigInteger two = BigInteger.valueOf(2);
        System.out.println(two.pow(n).subtract(BigInteger.ONE).multiply(two));
    }
}
