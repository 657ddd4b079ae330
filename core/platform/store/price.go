package store

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// codes spells out signs that the font lacks. Each stands for one currency in use.
var codes = strings.NewReplacer(
	"٫", ".", "٬", ",",
	"₫", " VND ", "₸", " KZT ", "₦", " NGN ", "GH₵", " GHS ", "₲", " PYG ", "₾", " GEL ", "₼", " AZN ", "₮", " MNT ",
	"₭", " LAK ", "₡", " CRC ", "лв.", " BGN ", "ден.", " MKD ", "грн", " UAH ",
	"฿", " THB ", "៛", " KHR ", "৳", " BDT ", "֏", " AMD ", "円", " JPY ", "원", " KRW ", "රු.", " LKR ",
	"ر.س.", " SAR ", "د.إ.", " AED ", "ج.م.", " EGP ", "ر.ق.", " QAR ", "د.ك.", " KWD ", "د.ب.", " BHD ",
	"ر.ع.", " OMR ", "د.أ.", " JOD ", "د.ع.", " IQD ", "د.م.", " MAD ", "د.ج.", " DZD ", "د.ت.", " TND ",
)

// Plain returns a price with the same amount and currency in the characters most likely to be in a
// font: ordinary spaces, digits 0 to 9, and no marks of direction. Whatever it does not know, it leaves.
func Plain(price string) string {
	price = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsDigit(r):
			// Unicode keeps every script's digits in runs of ten, from zero.
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		}
		return r
	}, norm.NFKC.String(price))
	return strings.Join(strings.Fields(codes.Replace(price)), " ")
}
