// Poster prints what a newcomer sees while the program downloads: the opening scene as SVG,
// the sentence that says its goal, and the one that says that the texts did not arrive.
// The build runs it from the root of the repository.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"plaviz/wasm/internal/app"
	"plaviz/wasm/internal/view"
	"plaviz/wasm/internal/words"
)

func main() {
	opening := app.New(view.All)
	for opening.Busy() {
		opening.Work(time.Second)
	}
	state := opening.State()
	files, err := filepath.Glob("web/site/assets/texts/*.json")
	if err != nil || files == nil {
		log.Fatal("poster: web/site/assets/texts holds no texts")
	}
	var catalog *words.Catalog
	for _, file := range files {
		catalog, err = readCatalog(file)
		if err != nil {
			log.Fatal("poster: ", err)
		}
		language := strings.TrimSuffix(filepath.Base(file), ".json")
		fmt.Printf("<template id=\"goal-%s\">%s</template>\n", language, catalog.Rich("hint.goal", state.Player.Now.Mistakes))
		fmt.Printf("<template id=\"no-texts-%s\"><p>%s</p><p>%s</p></template>\n", language, catalog.Rich("load.download"), catalog.Rich("load.reload"))
	}
	fmt.Println(draw(state, catalog)) // it shows no label, so any language will do
}

func readCatalog(file string) (*words.Catalog, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return words.Parse(string(text))
}
