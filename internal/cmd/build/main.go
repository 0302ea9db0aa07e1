// Command build makes dist/ from the sources in the working directory. build.sh runs it.
package main

import (
	"context"
	"log"

	"github.com/robotsplayground/robots-playground/internal/build"
)

func main() {
	log.SetFlags(0)
	if err := build.Run(context.Background(), ".", "dist"); err != nil {
		log.Fatalln("build:", err)
	}
	log.Println("Built dist/")
}
