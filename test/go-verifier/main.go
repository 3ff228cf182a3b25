// Judges claims about a log with Go's own sumdb/note and sumdb/tlog, sharing no code with Countersign.
// It reads one JSON claim a line and prints one JSON line for each: null if it holds, or why not.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type claim struct {
	Kind       string
	Checkpoint string
	Older      string
	SigningKey string
	Index      int64
	Leaf       []byte
	Leaves     [][]byte
	Proof      []tlog.Hash
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go-verifier VERIFIER_KEY < claims")
	}
	key, err := note.NewVerifier(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var c claim
		if err := in.Decode(&c); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		var objection interface{}
		if err := judge(c, key); err != nil {
			objection = err.Error()
		}
		if err := out.Encode(objection); err != nil {
			log.Fatal(err)
		}
	}
}

func judge(c claim, key note.Verifier) error {
	tree, text, err := open(c.Checkpoint, key)
	if err != nil {
		return err
	}
	switch c.Kind {
	case "checkpoint":
		return nil
	case "signing":
		return signsAlike(c.SigningKey, text, c.Checkpoint)
	case "leaves":
		return buildsTree(c.Leaves, tree)
	case "inclusion":
		return tlog.CheckRecord(c.Proof, tree.N, tree.Hash, c.Index, tlog.RecordHash(c.Leaf))
	case "consistency":
		older, _, err := open(c.Older, key)
		if err != nil {
			return err
		}
		return tlog.CheckTree(c.Proof, tree.N, tree.Hash, older.N, older.Hash)
	}
	log.Fatalf("unknown kind of claim %q", c.Kind)
	return nil
}

func open(checkpoint string, key note.Verifier) (tlog.Tree, string, error) {
	n, err := note.Open([]byte(checkpoint), note.VerifierList(key))
	if err != nil {
		return tlog.Tree{}, "", err
	}
	origin, rest, _ := strings.Cut(n.Text, "\n")
	if origin != key.Name() {
		return tlog.Tree{}, "", fmt.Errorf("origin %q is not the key's name", origin)
	}
	// ParseTree knows only the origin of Go's own log; the lines after it are the same for every log.
	tree, err := tlog.ParseTree([]byte("go.sum database tree\n" + rest))
	return tree, n.Text, err
}

// Ed25519 is deterministic, so the same key and text must give the very same note.
func signsAlike(signingKey, text, want string) error {
	signer, err := note.NewSigner(signingKey)
	if err != nil {
		return err
	}
	got, err := note.Sign(&note.Note{Text: text}, signer)
	if err == nil && string(got) != want {
		return errors.New("the key signs a different note")
	}
	return err
}

func buildsTree(leaves [][]byte, want tlog.Tree) error {
	var stored []tlog.Hash
	reader := tlog.HashReaderFunc(func(indexes []int64) ([]tlog.Hash, error) {
		hashes := make([]tlog.Hash, len(indexes))
		for i, index := range indexes {
			hashes[i] = stored[index]
		}
		return hashes, nil
	})
	for i, leaf := range leaves {
		hashes, err := tlog.StoredHashes(int64(i), leaf, reader)
		if err != nil {
			return err
		}
		stored = append(stored, hashes...)
	}
	size := int64(len(leaves))
	root, err := tlog.TreeHash(size, reader)
	if err == nil && (size != want.N || root != want.Hash) {
		return errors.New("the leaves make a different tree")
	}
	return err
}
