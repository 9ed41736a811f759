import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.text.SimpleDateFormat;
import java.util.Base64;
import java.util.Date;

import de.unihd.dbs.heideltime.standalone.DocumentType;
import de.unihd.dbs.heideltime.standalone.HeidelTimeStandalone;
import de.unihd.dbs.heideltime.standalone.OutputType;
import de.unihd.dbs.heideltime.standalone.POSTagger;
import de.unihd.dbs.uima.annotator.heideltime.resources.Language;
import de.unihd.dbs.uima.types.heideltime.Timex3;
import org.apache.uima.jcas.JCas;

/**
 * Keeps one HeidelTime running. Each line of input is a creation date, a tab and a text in Base64.
 * Each line of output lists that text's expressions, tab-separated, as "begin end type value".
 */
public class HeidelTimeDriver {
    public static void main(String[] args) throws Exception {
        PrintStream replies = System.out;
        System.setOut(System.err);
        HeidelTimeStandalone tagger = new HeidelTimeStandalone(
            Language.ENGLISH, DocumentType.valueOf(args[1]), OutputType.TIMEML, args[0],
            POSTagger.TREETAGGER);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] fields = line.split("\t", -1);
            Date creation = new SimpleDateFormat("yyyy-MM-dd").parse(fields[0]);
            String text = new String(Base64.getDecoder().decode(fields[1]), StandardCharsets.UTF_8);
            replies.println(tagger.process(text, creation, HeidelTimeDriver::format));
            replies.flush();
        }
    }

    private static String format(JCas cas) {
        StringBuilder reply = new StringBuilder();
        for (Object annotation : cas.getAnnotationIndex(Timex3.type)) {
            Timex3 timex = (Timex3) annotation;
            reply.append(timex.getBegin() + " " + timex.getEnd() + " " + timex.getTimexType());
            reply.append(" " + timex.getTimexValue() + "\t");
        }
        return reply.toString();
    }
}
