// Usage: java -cp weka.jar RunJ48.java TRAIN.csv TEST.csv REPEATS
// The files hold 0s and 1s, with the class last. Prints the best time in seconds of fitting and
// predicting, then each test row's probability of class 1.

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import weka.classifiers.trees.J48;
import weka.core.Instances;

public class RunJ48 {
    public static void main(String[] args) throws Exception {
        Instances train = read(args[0]), test = read(args[1]);
        double[] scores = new double[test.numInstances()];
        long best = Long.MAX_VALUE;
        for (int repeat = 0; repeat < Integer.parseInt(args[2]); repeat++) {
            long start = System.nanoTime();
            J48 tree = new J48();
            tree.setOptions(new String[] {"-C", "0.25", "-M", "2"});
            tree.buildClassifier(train);
            for (int row = 0; row < scores.length; row++) {
                scores[row] = tree.distributionForInstance(test.instance(row))[1];
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(best / 1e9);
        for (double score : scores) {
            System.out.println(score);
        }
    }

    static Instances read(String path) throws Exception {
        String rows = Files.readString(Path.of(path));
        int width = rows.substring(0, rows.indexOf('\n')).split(",").length;
        StringBuilder arff = new StringBuilder("@relation sentences\n");
        for (int column = 0; column < width; column++) {
            arff.append("@attribute c" + column + " {0,1}\n");
        }
        Instances data = new Instances(new StringReader(arff + "@data\n" + rows));
        data.setClassIndex(width - 1);
        return data;
    }
}
