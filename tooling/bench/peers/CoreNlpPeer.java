import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.CoreDocument;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Properties;

/** CoreNLP with the coref.algorithm given as the argument, speaking the protocol of ../src/contender.ts. */
public class CoreNlpPeer {
  public static void main(String[] args) throws Exception {
    String algorithm = args[0];
    // Clustering needs constituency trees. The shift-reduce parser is CoreNLP's fast way to them.
    String parser = algorithm.equals("clustering") ? "parse" : "depparse";
    Properties properties = new Properties();
    properties.setProperty("annotators", "tokenize,ssplit,pos,lemma,ner," + parser + ",coref");
    properties.setProperty("parse.model", "edu/stanford/nlp/models/srparser/englishSR.ser.gz");
    properties.setProperty("coref.algorithm", algorithm);
    StanfordCoreNLP pipeline = new StanfordCoreNLP(properties);

    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String text = new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8);
      List<List<List<Integer>>> chains = chainsOf(pipeline.processToCoreDocument(text));
      double cpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
      System.out.println("{\"cpu\":" + cpu + ",\"chains\":" + chains + "}");
    }
  }

  private static List<List<List<Integer>>> chainsOf(CoreDocument document) {
    List<List<List<Integer>>> chains = new ArrayList<>();
    for (CorefChain chain : document.corefChains().values()) {
      List<List<Integer>> spans = new ArrayList<>();
      for (CorefChain.CorefMention mention : chain.getMentionsInTextualOrder()) {
        // Sentences and words count from 1, and the end is exclusive.
        List<CoreLabel> words = document.sentences().get(mention.sentNum - 1).tokens();
        spans.add(List.of(words.get(mention.startIndex - 1).beginPosition(), words.get(mention.endIndex - 2).endPosition()));
      }
      chains.add(spans);
    }
    return chains;
  }
}
