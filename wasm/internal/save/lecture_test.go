package save

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"plaviz/wasm/internal/document"
	"plaviz/wasm/internal/refusal"
)

func TestALectureOfFormat3AlwaysOpens(t *testing.T) {
	fromLink, linkErr := ReadLectureFragment(sample(t, "format3-lecture.link"))
	fromFile, fileErr := ReadLecture(sample(t, "format3-lecture.plaviz"))
	if linkErr != nil || fileErr != nil || !fromLink.Equal(fromFile) || fromFile.Name != "Week 2" || len(fromFile.Scenes) != 3 {
		t.Fatal(fromFile, linkErr, fileErr)
	}
	moment := fromFile.Scenes[0]
	doc, err := ReadMoment(moment.Link)
	if err != nil {
		t.Fatal(err)
	}
	checkFrame(t, doc, format3Document(), 3, []float64{-0.20000000000000004, 0.2, 0.1})
	want := []document.Scene{
		{
			Link:  document.Link{Query: "panel=table", Head: moment.Head, Rows: moment.Rows},
			Title: "How many?", Caption: "Start from $w = 0$.", Hides: document.Count | document.Target | document.Mistakes,
		},
		{Link: document.Link{Query: "lesson=halt"}},
		{Link: document.Link{Query: "practice=run&seed=7&course=pla"}, Straight: true},
	}
	if !slices.Equal(fromFile.Scenes, want) {
		t.Errorf("the scenes are %+v", fromFile.Scenes)
	}
}

func TestADamagedLectureIsRefused(t *testing.T) {
	text := sample(t, "format3-lecture.plaviz")
	for damaged, code := range map[string]string{
		text[:len(text)-5]: "saved-damaged",
		strings.Replace(text, "plaviz 3", "plaviz 4", 1):                               "saved-newer",
		strings.Replace(text, `"count"`, `"all"`, 1):                                   "saved-damaged",
		strings.Replace(text, `"head"`, `"rows":1,"head"`, 1):                          "saved-damaged",
		strings.Replace(text, `+ 1 1`, `+ 1`, 1):                                       "saved-damaged",
		strings.Replace(text, `"scenes":[`, `"scenes":[`+strings.Repeat("{},", 98), 1): "too-many-scenes",
		text + strings.Repeat(" ", MaxLectureBytes):                                    "lecture-too-large",
	} {
		lecture, err := ReadLecture(damaged)
		if err == nil {
			err = CheckMoments(lecture)
		}
		if refusal.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
	link := sample(t, "format3-lecture.link")
	if _, err := ReadLectureFragment(link[:len(link)-9]); refusal.Code(err) != "link-damaged" {
		t.Errorf("a cut link gave %v", err)
	}
}

func TestTheSizesOfALecture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)).Float64
	if _, err := MomentLink(cloud(30_000, 2, random), ""); refusal.Code(err) != "scene-too-large" {
		t.Errorf("30,000 points gave %v", err)
	}
	var lecture document.Lecture
	for i, want := range []string{"", "", "lecture-too-large"} {
		link, err := MomentLink(cloud(20_000, 2, random), "")
		if err != nil {
			t.Fatal(err)
		}
		lecture.Scenes = append(lecture.Scenes, slices.Repeat([]document.Scene{{Link: link}}, 30)...) // the same points count once
		text, err := WriteLecture(lecture)
		again, _ := ReadLecture(text)
		if refusal.Code(err) != want || err == nil && !again.Equal(lecture) {
			t.Errorf("%d clouds gave %v", i+1, err)
		}
	}
	if _, err := LectureFragment(document.Lecture{Scenes: lecture.Scenes[:1]}); refusal.Code(err) != "link-too-large" {
		t.Errorf("its link gave %v", err)
	}
}
