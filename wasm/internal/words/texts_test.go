package words_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

const root = "../../.."

var languages = []string{"en", "zh-Hans", "zh-Hant"}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// load returns a language's keys in file order, and its texts. A repeated key fails the test.
func load(t *testing.T, language string) (keys []string, texts map[string]string) {
	t.Helper()
	source := read(t, "web/site/assets/texts/"+language+".json")
	if err := json.Unmarshal([]byte(source), &texts); err != nil {
		t.Fatalf("%s: %v", language, err)
	}
	for _, match := range regexp.MustCompile(`(?m)^\s*"([^"]+)":`).FindAllStringSubmatch(source, -1) {
		keys = append(keys, match[1])
	}
	if len(keys) != len(texts) {
		t.Fatalf("%s has %d entries for %d keys; want each once, on a line of its own", language, len(keys), len(texts))
	}
	return keys, texts
}

var placeholder = regexp.MustCompile(`\{([1-9])(\|[^{}|]+\|[^{}|]+)?\}`)

// placeholders returns, sorted, the numbers of the arguments that text uses.
func placeholders(text string) (numbers []int) {
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(match[1])
		numbers = append(numbers, n)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	order, english := load(t, "en")
	for _, language := range languages[1:] {
		keys, texts := load(t, language)
		for _, key := range order {
			if text, found := texts[key]; !found {
				t.Errorf("%s lacks %s", language, key)
			} else if got, want := placeholders(text), placeholders(english[key]); !slices.Equal(got, want) {
				t.Errorf("%s %s has the placeholders %v, want %v", language, key, got, want)
			}
		}
		for _, key := range keys {
			if _, found := english[key]; !found {
				t.Errorf("%s has the extra key %s", language, key)
			}
		}
		if !t.Failed() && !slices.Equal(keys, order) {
			t.Errorf("%s has its keys in another order than en", language)
		}
	}
}

// flaw says what is wrong with the notation of text, or "".
func flaw(text string) string {
	switch {
	case strings.TrimSpace(text) == "":
		return "empty"
	case strings.Count(text, "$")%2 != 0:
		return "unbalanced $"
	case strings.Count(text, "*")%2 != 0:
		return "unbalanced *"
	case strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{|}"):
		return "malformed placeholder"
	}
	parts := strings.Split(text, "$")
	for i := 1; i < len(parts); i += 2 {
		switch inside := parts[i]; {
		case strings.Count(inside, "*")%2 != 0:
			return "* crosses $"
		case strings.HasSuffix(inside, "_"):
			return "nothing to lower"
		case strings.ContainsFunc(inside, chinese):
			return "Chinese in mathematics"
		}
	}
	return ""
}

func chinese(r rune) bool {
	return unicode.Is(unicode.Han, r) || strings.ContainsRune("，。、：；（）「」", r)
}

func TestFlaw(t *testing.T) {
	for text, want := range map[string]string{
		"*$w_{1}$* has {2|point|points}": "",
		" ":                              "empty",
		"$w":                             "unbalanced $",
		"*w":                             "unbalanced *",
		"{1":                             "malformed placeholder",
		"{0}":                            "malformed placeholder",
		"{1|point}":                      "malformed placeholder",
		"*a $b* c$":                      "* crosses $",
		"$w_$":                           "nothing to lower",
		"$w，x$":                          "Chinese in mathematics",
	} {
		if got := flaw(text); got != want {
			t.Errorf("flaw(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestTextsFollowTheNotation(t *testing.T) {
	for _, language := range languages {
		_, texts := load(t, language)
		for key, text := range texts {
			if flaw := flaw(text); flaw != "" {
				t.Errorf("%s %s: %s: %q", language, key, flaw, text)
			}
			if language != "en" && strings.Contains(text, "|") {
				t.Errorf("%s %s keeps a plural form: %q", language, key, text)
			}
		}
	}
}

// The loader shows its own texts and the page's plain ones as they are written.
func TestPageTexts(t *testing.T) {
	uses := regexp.MustCompile(`\bdata-(text|label|tip|hint|rich)="([^"]*)"`).FindAllStringSubmatch(read(t, "web/site/index.html"), -1)
	if len(uses) == 0 {
		t.Fatal("index.html names no texts")
	}
	for _, language := range languages {
		_, texts := load(t, language)
		for _, use := range uses {
			kind, key := use[1], use[2]
			switch text, found := texts[key]; {
			case !found:
				t.Errorf("%s lacks %s, which index.html names", language, key)
			case placeholders(text) != nil:
				t.Errorf("%s %s has a placeholder, but index.html gives no arguments", language, key)
			case kind != "rich" && strings.ContainsAny(text, "$*"):
				t.Errorf("%s %s has markup, but data-%s is plain", language, key, kind)
			}
		}
		for key, text := range texts {
			if strings.HasPrefix(key, "load.") && strings.ContainsAny(text, "$*{") {
				t.Errorf("%s %s has markup, but the loader's texts are plain", language, key)
			}
		}
	}
}

func TestRegionalUsage(t *testing.T) {
	// Each list also has the other region's words in the file's own script.
	foreign := map[string]string{
		"zh-Hans": "感知器 權重 門檻 门槛 線性 演算法 資料 资料 檔案 档案 雜訊 杂讯 欄 栏位 滑鼠 「 」 點 個 錯",
		"zh-Hant": "感知机 感知機 权重 阈值 閾值 线性 口袋算法 数据 數據 文件夾 噪聲 最小二乘 鼠標 屏幕 設置 “ ” 点 个 错",
	}
	for language, terms := range foreign {
		_, texts := load(t, language)
		for key, text := range texts {
			for term := range strings.FieldsSeq(terms) {
				if strings.Contains(text, term) {
					t.Errorf("%s %s has %s: %q", language, key, term, text)
				}
			}
		}
	}
}

func TestTextsCallControlsByTheirNames(t *testing.T) {
	mentions := map[string][]string{
		"hint.goal":          {"ui.step"},
		"hint.goOn":          {"ui.step"},
		"hint.proof":         {"tab.proof"},
		"start.byHand":       {"ui.reset"},
		"end.byHand":         {"ui.reset", "ui.play"},
		"pick.again":         {"ui.back", "ui.reset"},
		"tip.noPlane":        {"tab.points"},
		"tip.patience":       {"order.random"},
		"start.carried":      {"ui.reset"},
		"proof.absent":       {"tab.steps"},
		"lab.sameRuns":       {"set.order"},
		"lab.needsTest":      {"ui.openTest"},
		"test.opened":        {"tab.steps", "tab.lab"},
		"share.tooLarge":     {"ui.open"},
		"help.theta":         {"view.angle"},
		"help.tools":         {"ui.addPositive", "ui.addNegative", "ui.flip", "ui.erase"},
		"lesson.parts":       {"ui.play"},
		"lesson.squeeze":     {"squeeze.imagine"},
		"lesson.gap.far":     {"lesson.again"},
		"lesson.dimensions":  {"ui.play"},
		"embed.locked":       {"embed.edit"},
		"lesson.halt":        {"ui.step"},
		"lesson.forever":     {"ui.play"},
		"error.run-too-long": {"ui.conventions", "set.limit"},
	}
	for _, language := range languages {
		_, texts := load(t, language)
		for key, controls := range mentions {
			for _, control := range controls {
				name := strings.TrimSuffix(texts[control], "…")
				if name == "" || !strings.Contains(strings.ToLower(texts[key]), strings.ToLower(name)) {
					t.Errorf("%s %s does not name %s (%q): %q", language, key, control, name, texts[key])
				}
			}
		}
	}
}
